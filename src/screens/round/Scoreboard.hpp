#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

// A pale one, the same in every theme.
ui::Colour colourOfTeam(std::size_t side);

// The bars of a team game's round, with scores that can be read from the back of the room. Returns the body.
ui::Rect showScoreboard(ScreenContext& context, Game& game, const RoundLabels& labels, const Phrase& footer);

} // namespace hangman::screens
