#pragma once

#include "school/ListReport.hpp"
#include "screens/school/MarkGridsView.hpp"
#include "screens/shell/ScreenContext.hpp"

// The reports on a list and on a class share these.
namespace hangman::screens {

void showSummary(ui::Ui& ui, ui::Rect rect, const Phrase& summary);
void tellDetails(ScreenContext& context, const ListReport& report, const MarkGridsView::Click& click);
// Returns the path of the CSV file.
Path saveReport(ScreenContext& context, const Phrase& title, const Table& table);
void askToSaveReport(ScreenContext& context, const Phrase& title, const Table& grid,
                     const std::vector<ReportRow>& rows);

} // namespace hangman::screens
