#pragma once

#include "screens/Stage.hpp"

namespace hangman::screens {

class SettingsScreen final : public Screen {
public:
    void show(Stage& stage) override;
};

} // namespace hangman::screens
