#include "screens/school/ReportScreen.hpp"

#include "core/Task.hpp"
#include "core/Text.hpp"
#include "print/Sheets.hpp"
#include "screens/school/Handouts.hpp"
#include "screens/shell/Dialogs.hpp"
#include "screens/shell/Page.hpp"
#include "wording/Terms.hpp"

namespace hangman::screens {

using namespace ui;

namespace {

Phrase detailsOf(const ReportRow& row, std::string_view separator) {
    constexpr std::size_t longestSpellings = 120;
    return joined(
        {trn("Won {wins} of {count} try", "Won {wins} of {count} tries", row.tries, {{"wins", row.wins}}),
         row.wrongLetters.empty() ? Phrase()
                                  : tr("Wrong letters: {letters}", {{"letters", row.wrongLettersText()}}),
         row.hints == 0 ? Phrase() : trn("{count} hint", "{count} hints", row.hints),
         row.misspellings.empty()
             ? Phrase()
             : tr("Misspelt as: {words}",
                  {{"words", text::shortened(text::join(row.misspellings, ", "), longestSpellings)}})},
        separator);
}

Phrase troublesOf(const ListReport::Pupil& pupil) {
    constexpr std::size_t mostNamed = 6;
    std::vector<Phrase> lines;
    for (const ReportRow& row : pupil.cells)
        if (row.mark() == Mark::Missed || row.mark() == Mark::Shaky)
            lines.push_back(joined({verbatim(row.word), detailsOf(row, ", ")}, " · "));
    return pupil.progress.played == 0 ? tr("Not played yet")
           : lines.empty()            ? tr("Every word was won with no help.")
                                      : joined(firstFew(std::move(lines), mostNamed), "\n");
}

} // namespace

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

void showSummary(Ui& ui, Rect rect, const Phrase& summary) {
    card(ui, rect);
    constexpr std::size_t mostCharacters = 170;
    ui.label(verbatim(text::shortened(ui.say(summary), mostCharacters)), rect.inset(space::normal, pen::thin),
             role::note.bold().wrapped());
    ui.spokenText(summary);
}

void tellDetails(ScreenContext& context, const ListReport& report, const MarkGridsView::Click& click) {
    const ListReport::Pupil& pupil = report.pupils[click.line];
    if (!click.column) {
        tell(context, pupil.player.shownName(), troublesOf(pupil));
        return;
    }
    const ReportRow& row = pupil.cells[*click.column];
    tell(context, joined({pupil.player.shownName(), verbatim(report.words[*click.column].word)}, " · "),
         row.tries == 0 ? tr("Not played yet")
                        : joined({detailsOf(row, "\n"), longDate(row.lastPlayed)}, "\n"));
}

void saveReport(ScreenContext& context, const Phrase& title, const Table& table) {
    tellWhereSaved(context,
                   context.documents.saveCsv(
                       context.ui.say(trIn("file name", "{list} report", {{"list", title}})), table));
}

void askToSaveReport(ScreenContext& context, const Phrase& title, const Table& grid,
                     const std::vector<ReportRow>& rows) {
    askWhichWay(context, tr("Save as CSV"),
                {{tr("This grid"), tr("A row for each pupil"), "📊"},
                 {tr("Every detail"), tr("A row for each pupil and word"), "🔍"}},
                [title, grid, rows](ScreenContext& later, std::size_t index) {
                    saveReport(later, title, index == 0 ? grid : reportTable(rows));
                });
}

} // namespace hangman::screens
