#pragma once

#include "game/RoundLabels.hpp"
#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

// In these two, `since` is when the last guess was made.
void showOpponentFace(ScreenContext& context, const Opponent& opponent, ui::Rect rect, double since);
// It stands over the word, where a clue would.
void showOpponentCard(ScreenContext& context, const Opponent& opponent, const Phrase& topic, ui::Rect rect,
                      double since);

} // namespace hangman::screens
