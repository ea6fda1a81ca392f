#pragma once

#include "game/Game.hpp"
#include "screens/shell/Background.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "views/FigureView.hpp"

namespace hangman::screens {

// Shows the figure, and under it the clock, the lives and what a win is worth.
class FigurePanel {
public:
    enum class Player { ShownElsewhere, ShownHere };

    // Call when a new round starts.
    void reset(Game& game);
    // `movedAt` is the time of the last move, or of the start of the round.
    void show(ScreenContext& context, Game& game, ui::Rect area, Player player, double movedAt);
    // Returns null unless this is a daily word and the coach has worked out its par.
    const int* par(ui::Ui& ui) { return m_par.poll(ui); }

private:
    void showClock(ui::Ui& ui, Game& game, ui::Rect rect);
    Phrase describeStakes(ui::Ui& ui, Game& game);

    views::FigureView m_figure;
    Background<int> m_par;
    LastSeen<int> m_secondsLeft;
    double m_tickedAt = 0;
};

// Moves on to the next figure, as a click on it does.
void changeFigure(ScreenContext& context, const std::string& current);
// Returns nothing while the round is still being played.
std::optional<Mood> endingOf(const Round& round);

} // namespace hangman::screens
