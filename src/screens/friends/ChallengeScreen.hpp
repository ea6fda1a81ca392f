#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

class ChallengeScreen final : public Screen {
public:
    explicit ChallengeScreen(Game& game) : m_game(game) {}
    void show(ScreenContext& context) override;

private:
    void showMaking(ScreenContext& context, ui::Rect area);
    void showTaking(ScreenContext& context, ui::Rect area);

    Game& m_game;
    std::string m_code;
};

} // namespace hangman::screens
