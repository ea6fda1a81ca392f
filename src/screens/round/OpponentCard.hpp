#pragma once

#include "game/RoundLabels.hpp"
#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

// In both functions, `since` is the time of the last guess.
void showOpponentFace(ScreenContext& context, const Opponent& opponent, ui::Rect rect, double since);
// The card goes above the word, in the clue's place.
void showOpponentCard(ScreenContext& context, const Opponent& opponent, const Phrase& topic, ui::Rect rect,
                      double since);

} // namespace hangman::screens
