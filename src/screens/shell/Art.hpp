#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "views/FigureView.hpp"

// Several screens share these drawings.
namespace hangman::screens {

std::function<void(ui::Rect)> painterOf(ui::Ui& ui, const views::Figure& art);
// Draws a calendar's page with today's date.
void drawDailyIcon(ScreenContext& context, ui::Rect rect);
void drawPerkIcon(ScreenContext& context, const std::string& name, const std::string& emoji, ui::Rect rect);
// What the player has both earned and chosen to wear.
views::Dress dressOf(ScreenContext& context, Game& game);
// Takes the prize off if it is worn. Otherwise it replaces whatever is in its place.
void toggleWearing(ScreenContext& context, Game& game, const RankPrize& prize);
// Shows a rank, a bar and the next prize. A click opens the wardrobe.
void showRankBar(ScreenContext& context, ui::Rect rect, std::int64_t points);

} // namespace hangman::screens
