#pragma once

#include "game/Game.hpp"
#include "players/Ranks.hpp"
#include "screens/shell/Screen.hpp"
#include "ui/Pager.hpp"

namespace hangman::screens {

// Shows every rank's prize, and lets the player wear those that they have earned.
class WardrobeScreen final : public Screen {
public:
    explicit WardrobeScreen(Game& game) : m_game(game) {}
    void show(ScreenContext& context) override;

private:
    void showPrize(ScreenContext& context, const Rank& rank, const ui::Pager::Item& item);

    Game& m_game;
    ui::Pager m_pager;
};

} // namespace hangman::screens
