#pragma once

#include "school/Bin.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "ui/Pager.hpp"

namespace hangman::screens {

class BinScreen final : public Screen {
public:
    explicit BinScreen(const Bin& bin) : m_bin(bin), m_items(bin.items()) {}

    void show(ScreenContext& context) override;

private:
    const Bin& m_bin;
    std::vector<Bin::Item> m_items;
    ui::Pager m_pager;
};

} // namespace hangman::screens
