#pragma once

#include "game/Game.hpp"
#include "screens/shell/Background.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "views/FigureView.hpp"

namespace hangman::screens {

// The figure, and what stands under it: the clock, the lives and what a win is worth.
class FigurePanel {
public:
    enum class Player { ShownElsewhere, ShownHere };

    // For a new round.
    void reset(Game& game);
    void show(ScreenContext& context, Game& game, ui::Rect area, Player player);
    // Null unless this is a daily word, and the coach has worked it out.
    const int* par(ui::Ui& ui) { return m_par.poll(ui); }

private:
    void showClock(ui::Ui& ui, Game& game, ui::Rect rect);
    Phrase describeStakes(ui::Ui& ui, Game& game);

    views::FigureView m_figure;
    Background<int> m_par;
    LastSeen<int> m_secondsLeft;
    double m_tickedAt = 0;
};

// Empty while the round goes on.
std::optional<Mood> endingOf(const Round& round);

} // namespace hangman::screens
