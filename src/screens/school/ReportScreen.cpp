#include "screens/school/ReportScreen.hpp"

#include "core/Task.hpp"
#include "print/Sheets.hpp"
#include "screens/school/Handouts.hpp"
#include "screens/school/ReportParts.hpp"
#include "screens/shell/Page.hpp"

namespace hangman::screens {

using namespace ui;

ReportScreen::ReportScreen(WordLists& wordLists, Roster& roster, const ReportOn& subject)
    : m_list(listTitle(subject.list, subject.listName)) {
    const SharedList words = wordLists.list(subject.list);
    const WordList gone;
    const Stoppable stoppable;
    m_report = reportOnList(words ? *words : gone, reportOn(subject.list, roster.players(), roster), {});
    m_grids = {views::gridOf(m_report)};
}

void ReportScreen::show(ScreenContext& context) {
    const views::MarkGrid& grid = m_grids.front();
    const bool empty = grid.lines.empty() || grid.headings.empty();
    const Phrase title = tr("Report: {list}", {{"list", m_list}});
    const auto print = [&] {
        printOnPaper(context, title,
                     [this, title](const print::Printer& printer) { return printer.report(title, m_grids); });
    };
    const Rect body =
        showPage(context, {title,
                           empty ? Phrase() : grid.legend,
                           {{{"print"}, empty ? Phrase() : tr("Print"), print, Face::Soft},
                            {{"export"},
                             empty ? Phrase() : verbatim("CSV"),
                             [&] { askToSaveReport(context, m_list, gridTable(m_report), m_report.rows); },
                             Face::Soft}}});
    if (empty) {
        showEmptyState(context, body, tr("Nothing to report yet"),
                       tr("Play the list, and each player’s words will show here."));
        return;
    }
    const auto [strip, rest] =
        columnOf(body, space::tight, context.ui.upright() ? tall::header : tall::control, fill());
    showSummary(context.ui, strip, grid.summary);
    context.ui.spokenText(describeNeeds(m_report));
    if (const auto click = m_view.show(context.ui, m_grids, rest))
        tellDetails(context, m_report, *click);
}

} // namespace hangman::screens
