#pragma once

#include "game/Game.hpp"
#include "modes/Match.hpp"
#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

class MatchScreen final : public Screen {
public:
    explicit MatchScreen(Game& game) : m_game(game) {}
    void show(ScreenContext& context) override;

private:
    void askForFirstWord(ScreenContext& context);

    Game& m_game;
    MatchSetup m_setup;
};

} // namespace hangman::screens
