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

} // namespace hangman::screens
