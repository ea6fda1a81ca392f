#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

struct RoundFrame {
    ui::Rect body;
    bool playerShown;   // a narrow header has no room, and leaves that to the body
    ui::Rect dailySign; // in the footer, with no width where there is none
    ui::Rect globe;
};
// Draws the bars with Menu, the difficulty, the player and the records.
RoundFrame showRoundHeader(ScreenContext& context, Game& game, const Phrase& footer);

// These come last, so that Tab does not start with them.
void showFooterControls(ScreenContext& context, const RoundFrame& frame);

} // namespace hangman::screens
