#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"

#include <functional>

// Giving a round up for a new one.
namespace hangman::screens {

// Z, or the key in its place on a layout with no Latin letters.
bool isRestartKey(const ui::Typed& typed);
Phrase describeRestartCost(Game& game);
// For a restart key that is being held, with the ring as full as `share`.
void showRestartRing(ScreenContext& context, Game& game, ui::Rect rect, char32_t letter, float share);
void showRestartQuestion(ui::Ui& ui, Game& game, ui::Rect rect, const std::function<void()>& keepPlaying,
                         const std::function<void()>& restart);

} // namespace hangman::screens
