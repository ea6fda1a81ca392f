#pragma once

#include "game/Game.hpp"
#include "screens/shell/Dialogs.hpp"

// Several screens share these ways of choosing what to play.
namespace hangman::screens {

// Applies a choice. If it has no word at its difficulty, it says so and offers the nearest.
void chooseOrOffer(ScreenContext& context, Game& game, const Choice& wanted);
// A caption under each difficulty says what it means.
enum class Caption { Shown, LeftOut };
ui::Extent widthOfDifficulty(ui::Ui& ui, const Choice& choice, Caption caption);
void showDifficulty(ScreenContext& context, Game& game, ui::Rect rect, Caption caption);

// The round always shows who is playing, and a click changes that.
ui::Extent widthOfPlayer(ui::Ui& ui, const Player& player);
void showPlayerButton(ScreenContext& context, const Player& player, ui::Rect rect);

void chooseFigure(ScreenContext& context, const std::string& name);
// Shows every figure side by side, with its name if there is room.
void showFigureChoice(ScreenContext& context, ui::Rect area);

} // namespace hangman::screens
