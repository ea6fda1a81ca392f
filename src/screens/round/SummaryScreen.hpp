#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "ui/Pager.hpp"

namespace hangman::screens {

// This screen ends a game of several rounds.
class SummaryScreen final : public Screen {
public:
    SummaryScreen(Game& game, Summary summary) : m_game(game), m_summary(std::move(summary)) {}
    void show(ScreenContext& context) override;

private:
    Game& m_game;
    Summary m_summary;
    ui::Pager m_pager;
};

} // namespace hangman::screens
