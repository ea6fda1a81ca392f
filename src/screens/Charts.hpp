#pragma once

#include "play/Insights.hpp"
#include "ui/Ui.hpp"

namespace hangman::screens {

void drawMissesChart(ui::Ui& ui, ui::Rect area, const Insights& insights);
void drawWinRateChart(ui::Ui& ui, ui::Rect area, const Insights& insights);
void drawCategoryBars(ui::Ui& ui, ui::Rect area, const std::vector<Insights::Category>& categories,
                      ui::Ink ink);

} // namespace hangman::screens
