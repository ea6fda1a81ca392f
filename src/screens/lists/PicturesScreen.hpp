#pragma once

#include "screens/lists/ListPreview.hpp"

namespace hangman::screens {

// Shows each word of the list being edited with its picture. A click changes or removes the picture.
class PicturesScreen final : public Screen {
public:
    explicit PicturesScreen(ListPreview& preview) : m_preview(preview) {}
    void show(ScreenContext& context) override;

private:
    ListPreview& m_preview;
    ui::Pager m_pager;
};

} // namespace hangman::screens
