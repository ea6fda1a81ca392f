#pragma once

#include "screens/Stage.hpp"

namespace hangman::screens {

class HomeScreen final : public Screen {
public:
    void show(Stage& stage) override;

private:
    std::optional<double> m_openedAt;
};

} // namespace hangman::screens
