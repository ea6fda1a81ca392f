#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

// A team's colour is pale, and the same in every theme.
ui::Colour colourOfTeam(std::size_t side);

// Draws a team game's bars, with scores large enough for a classroom. Returns the area between the bars.
ui::Rect showScoreboard(ScreenContext& context, Game& game, const RoundLabels& labels, const Phrase& footer);

} // namespace hangman::screens
