#pragma once

#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

class HelpScreen final : public Screen {
public:
    void show(ScreenContext& context) override;
};

} // namespace hangman::screens
