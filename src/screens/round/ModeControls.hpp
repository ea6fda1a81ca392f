#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "ui/Widgets.hpp"

// Turns what a mode asks for into buttons, dialogs and screens.
namespace hangman::screens {

void showNextStep(ScreenContext& context, Game& game, const Game::Next& next);
void askModeQuestion(ScreenContext& context, Game& game, const ModeQuestion& question);
ui::Button buttonFor(ScreenContext& context, Game& game, const ModeButton& button, ui::Face face);
std::vector<ui::Button> headerButtons(ScreenContext& context, Game& game, const RoundLabels& labels);

} // namespace hangman::screens
