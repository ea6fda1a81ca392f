#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

struct RoundFrame {
    ui::Rect body;
    bool playerShown;   // If the header is too narrow, the body must show the player.
    ui::Rect dailySign; // These two are in the footer, and have no width if they are not shown.
    ui::Rect globe;
};
// Draws the bars with Menu, the difficulty, the player and the records.
RoundFrame showRoundHeader(ScreenContext& context, Game& game, const Phrase& footer);

// Call this last, so that Tab does not start at the footer's controls.
void showFooterControls(ScreenContext& context, const RoundFrame& frame);

} // namespace hangman::screens
