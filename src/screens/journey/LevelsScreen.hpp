#pragma once

#include "game/Game.hpp"
#include "modes/journey/Journey.hpp"
#include "screens/shell/Screen.hpp"
#include "ui/Pager.hpp"

namespace hangman::screens {

// Returns the caption of the Journey's tile on Home.
Phrase newsOfJourney(Game& game);

// Offers each level that is open, and today's Journey.
class LevelsScreen final : public Screen {
public:
    LevelsScreen(Game& game, JourneyRules rules);
    void show(ScreenContext& context) override;

private:
    void showLevel(ScreenContext& context, const JourneyLevel& level, ui::Rect rect);
    void showToday(ScreenContext& context, ui::Rect rect);
    void showStart(ScreenContext& context, ui::Rect rect);

    Game& m_game;
    JourneyRules m_rules;
    std::optional<Journey> m_waiting;
    std::optional<Journey> m_waitingToday;
    int m_chosen = 1;
    ui::Pager m_pager;
};

} // namespace hangman::screens
