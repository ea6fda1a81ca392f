#pragma once

#include "game/WordLists.hpp"
#include "screens/school/MarkGridsView.hpp"
#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

// Shows how everybody who has played a list did on each word.
class ReportScreen final : public Screen {
public:
    ReportScreen(WordLists& wordLists, Roster& roster, const ReportOn& subject);
    void show(ScreenContext& context) override;

private:
    Phrase m_list;
    ListReport m_report;
    std::vector<views::MarkGrid> m_grids;
    MarkGridsView m_view;
};

// A class's report on practice does these in the same way.
void showSummary(ui::Ui& ui, ui::Rect rect, const Phrase& summary);
void tellDetails(ScreenContext& context, const ListReport& report, const MarkGridsView::Click& click);
void saveReport(ScreenContext& context, const Phrase& title, const Table& table);
void askToSaveReport(ScreenContext& context, const Phrase& title, const Table& grid,
                     const std::vector<ReportRow>& rows);

} // namespace hangman::screens
