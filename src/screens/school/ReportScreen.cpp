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

ReportScreen::ReportScreen(WordLists& wordLists, Classes& classes, Roster& roster, const ReportOn& subject)
    : m_wordLists(wordLists), m_classes(classes), m_roster(roster), m_class(classes.find(subject.classId)) {
    turnToWords(subject.list, subject.listName);
}

void ReportScreen::turnToWords(const WordSource& list, const std::string& name) {
    const SharedList words = m_wordLists.list(list);
    const std::vector<Player> pupils = m_class ? m_classes.pupilsOf(*m_class) : std::vector<Player>();
    const WordList gone;
    const Stoppable stoppable;
    m_words = reportOnList(words ? *words : gone,
                           reportOn(list, m_class ? pupils : m_roster.players(), m_roster), pupils);
    m_grid = views::gridOf(m_words);
    m_subject = {list, name};
    m_view = View::Words;
    m_firstColumn = 0;
}

void ReportScreen::turnToWeeks() {
    std::vector<WordList> lists;
    for (const Week& week : m_class->weeks) {
        const SharedList list = m_wordLists.list(week.list);
        lists.push_back(list ? *list : WordList{week.list});
    }
    const Stoppable stoppable;
    m_weeks = reportOnWeeks(m_class->weeks, lists, m_classes.pupilsOf(*m_class), m_roster);
    m_grid = views::gridOf(m_weeks);
    m_view = View::Weeks;
    m_firstColumn = m_class->weeks.size();
}

Phrase ReportScreen::title() const {
    const Phrase list = listTitle(m_subject.list, m_subject.listName);
    if (!m_class)
        return tr("Report: {list}", {{"list", list}});
    return joined({verbatim(m_class->name), m_view == View::Words ? list : tr("Weeks")}, " · ");
}

void ReportScreen::show(ScreenContext& context) {
    const bool empty = m_grid.lines.empty() || m_grid.headings.empty();
    const Rect body = showPage(
        context,
        {title(),
         empty ? Phrase() : m_grid.legend,
         {{{"print"}, empty ? Phrase() : tr("Print"), [&] { askToPrint(context); }, Face::Soft},
          {{"export"}, empty ? Phrase() : verbatim("CSV"), [&] { askToSave(context); }, Face::Soft}}});
    if (empty) {
        showEmptyState(context, body, tr("Nothing to report yet"),
                       tr("Play the list, and each player’s words will show here."));
        return;
    }
    const auto [strip, grid] =
        columnOf(body, space::tight, context.ui.upright() ? 2 * tall::button : tall::control, fill());
    showStrip(context, strip);
    showGrid(context, grid);
}

void ReportScreen::showStrip(ScreenContext& context, Rect rect) {
    Ui& ui = context.ui;
    const std::vector<Phrase> views{trIn("view of a report", "Words"), tr("Weeks")};
    const auto [summary, tabs] =
        ui.upright()
            ? columnOf(rect, space::tight, fill(), Extent(tall::control).onlyIf(m_class.has_value()))
            : rowOf(rect, space::normal, fill(), widthOfSegmented(ui, views).onlyIf(m_class.has_value()));
    card(ui, summary);
    ui.label(m_grid.summary, summary.inset(space::normal, pen::thin), role::note.bold().elided());
    ui.spokenText(joined({m_grid.summary, m_view == View::Words ? describeNeeds(m_words) : Phrase()}));
    const auto chosen =
        m_class ? segmented(ui, "view", views, static_cast<std::size_t>(m_view), tabs) : std::nullopt;
    if (chosen == static_cast<std::size_t>(View::Weeks))
        turnToWeeks();
    else if (chosen)
        turnToWords(WordSource(m_subject.list), std::string(m_subject.listName));
}

void ReportScreen::showGrid(ScreenContext& context, Rect area) {
    constexpr float lowestLine = 25;
    Ui& ui = context.ui;
    const std::size_t count = m_grid.lines.size();
    const std::size_t columnCount = m_grid.headings.size();
    // Splits a long class into two halves side by side, so that it fits on one screen.
    const views::GridColumns half(ui, m_grid, area.column(0, 2, space::normal).w, 0);
    const std::size_t blocks =
        half.room() >= columnCount && toFloat(count) * lowestLine > area.h - half.headingHeight() ? 2 : 1;
    const float width = area.column(0, blocks, space::normal).w;
    const std::size_t room = views::GridColumns(ui, m_grid, width, 0).room();
    m_firstColumn = std::min(m_firstColumn, columnCount - std::min(columnCount, room));
    if (room < columnCount) {
        const Phrase shown =
            trIn("columns", "{first} to {last} of {count}",
                 {{"first", m_firstColumn + 1}, {"last", m_firstColumn + room}, {"count", columnCount}});
        const int turn = m_columnTurner.show(
            ui, "columns", shown, area.cutTop(tall::line, space::tight).limited(measure::side, tall::line),
            m_firstColumn > 0, m_firstColumn + room < columnCount, PageTurner::Shortcuts::Left);
        m_firstColumn = turn > 0   ? std::min(m_firstColumn + room, columnCount - room)
                        : turn < 0 ? m_firstColumn - std::min(m_firstColumn, room)
                                   : m_firstColumn;
    }
    const views::GridColumns columns(ui, m_grid, width, m_firstColumn);
    area = area.limited(blocks == 1 ? columns.width() : area.w, area.h);
    const Rect headings = area.cutTop(columns.headingHeight());
    const std::size_t linesInBlock = (count + blocks - 1) / blocks;
    const float height = std::clamp(area.h / toFloat(linesInBlock), lowestLine, tall::control);
    const std::vector<Pager::Item> items = m_pager.show(ui, count, area, {height, blocks});
    const std::size_t rows = (items.size() + blocks - 1) / blocks;
    std::function<void()> open;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::size_t index = items[i].index;
        const Rect block = area.column(i / rows, blocks, space::normal);
        const Rect line{block.x, block.y + height * toFloat(i % rows), block.w, height};
        if (i % rows == 0)
            columns.drawHeadings(ui, headings.column(i / rows, blocks, space::normal));
        const bool clicked = ui.peek<PointerUp>() != nullptr;
        const Interaction interaction = ui.interact({"line", index}, m_grid.lines[index].name, line);
        ui.detail(m_grid.lines[index].total);
        columns.drawLine(ui, line, m_grid.lines[index]);
        if (interaction.hovered)
            ui.outline(line, space::tight, Ink::Muted, 1);
        if (interaction.activated)
            open = [&, index, column = clicked ? columns.columnAt(line, ui.pointer()) : std::nullopt] {
                openDetails(context, index, column);
            };
    }
    if (open)
        open();
}

void ReportScreen::openDetails(ScreenContext& context, std::size_t line, std::optional<std::size_t> column) {
    if (m_view == View::Weeks) {
        const Week week = m_weeks.weeks.at(column.value_or(m_weeks.weeks.size() - 1));
        turnToWords(week.list, week.listName);
        return;
    }
    const ListReport::Pupil& pupil = m_words.pupils[line];
    if (!column) {
        tell(context, pupil.player.shownName(), troublesOf(pupil));
        return;
    }
    const ReportRow& row = pupil.cells[*column];
    tell(context, joined({pupil.player.shownName(), verbatim(m_words.words[*column].word)}, " · "),
         row.tries == 0 ? tr("Not played yet")
                        : joined({detailsOf(row, "\n"), longDate(row.lastPlayed)}, "\n"));
}

void ReportScreen::askToSave(ScreenContext& context) const {
    const auto save = [this](ScreenContext& later, const Table& table) {
        const Phrase name = m_class ? title() : listTitle(m_subject.list, m_subject.listName);
        tellWhereSaved(later, later.documents.saveCsv(
                                  later.ui.say(trIn("file name", "{list} report", {{"list", name}})), table));
    };
    if (m_view == View::Weeks)
        save(context, weeksTable(m_weeks));
    else
        askWhichWay(context, tr("Save as CSV"),
                    {{tr("This grid"), tr("A row for each pupil"), "📊"},
                     {tr("Every detail"), tr("A row for each pupil and word"), "🔍"}},
                    [this, save](ScreenContext& later, std::size_t index) {
                        save(later, index == 0 ? gridTable(m_words) : reportTable(m_words.rows));
                    });
}

void ReportScreen::askToPrint(ScreenContext& context) const {
    printOnPaper(context, title(), [this](const print::Printer& printer) {
        return m_view == View::Words ? printer.report(title(), m_words) : printer.report(title(), m_weeks);
    });
}

} // namespace hangman::screens
