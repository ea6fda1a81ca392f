#include "screens/school/ReportParts.hpp"

#include "core/Text.hpp"
#include "screens/shell/Dialogs.hpp"
#include "ui/Widgets.hpp"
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

Path saveReport(ScreenContext& context, const Phrase& title, const Table& table) {
    return context.documents.saveCsv(context.ui.say(trIn("file name", "{list} report", {{"list", title}})),
                                     table);
}

void askToSaveReport(ScreenContext& context, const Phrase& title, const Table& grid,
                     const std::vector<ReportRow>& rows) {
    askWhichWay(context, tr("Save as CSV"),
                {{tr("This grid"), tr("A row for each pupil"), "📊"},
                 {tr("Every detail"), tr("A row for each pupil and word"), "🔍"}},
                [title, grid, rows](ScreenContext& later, std::size_t index) {
                    tellWhereSaved(later, saveReport(later, title, index == 0 ? grid : reportTable(rows)));
                });
}

} // namespace hangman::screens
