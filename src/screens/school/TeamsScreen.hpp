#pragma once

#include "game/Game.hpp"
#include "modes/lists/Teams.hpp"
#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

// Asks how many teams there are, and what they are called.
class TeamsScreen final : public Screen {
public:
    TeamsScreen(Game& game, SharedList list, Clues clues)
        : m_game(game), m_list(std::move(list)), m_clues(clues) {}

    void show(ScreenContext& context) override;

private:
    Game& m_game;
    SharedList m_list;
    Clues m_clues;
    Teams m_teams{{"", ""}};
};

} // namespace hangman::screens
