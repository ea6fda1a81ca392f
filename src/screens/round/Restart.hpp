#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"

#include <functional>

// These let the player give up a round for a new one.
namespace hangman::screens {

// The restart key is Z, or the key in its place on a layout with no Latin letters.
bool isRestartKey(const ui::Typed& typed);
Phrase describeRestartCost(Game& game);
// Shows a ring while the restart key is held. `share` is how full the ring is.
void showRestartRing(ScreenContext& context, Game& game, ui::Rect rect, char32_t letter, float share);
void showRestartQuestion(ui::Ui& ui, Game& game, ui::Rect rect, const std::function<void()>& keepPlaying,
                         const std::function<void()>& restart);

} // namespace hangman::screens
