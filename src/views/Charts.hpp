#pragma once

#include "players/Insights.hpp"
#include "ui/Ui.hpp"

namespace hangman::views {

void drawMissesChart(ui::Ui& ui, ui::Rect area, const Insights& insights);
void drawWinRateChart(ui::Ui& ui, ui::Rect area, const Insights& insights);
constexpr std::size_t mostCategoryBars = 4;
void drawCategoryBars(ui::Ui& ui, ui::Rect area, const std::vector<Insights::Category>& categories,
                      ui::Ink ink);

// Draws a square for each turn of a round, from Result::marks.
void drawMarks(ui::Ui& ui, ui::Rect area, std::string_view marks);
// Shows a tile with a number above its name.
void showStat(ui::Ui& ui, ui::Rect tile, const Stat& stat);
// Shows a word with a tick or a cross.
void showMarkedWord(ui::Ui& ui, ui::Rect rect, const std::string& word, Status result);

} // namespace hangman::views
