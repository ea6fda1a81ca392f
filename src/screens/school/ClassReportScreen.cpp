#include "screens/school/ClassReportScreen.hpp"

#include "screens/school/Handouts.hpp"
#include "screens/school/MarkScreen.hpp"
#include "screens/school/ReportParts.hpp"
#include "screens/shell/Dialogs.hpp"
#include "screens/shell/Page.hpp"
#include "wording/Terms.hpp"

namespace hangman::screens {

using namespace ui;

namespace {

constexpr float turnerWidth = tall::tile + tall::header;

std::vector<Phrase> tabNames() {
    return {tr("Test"), tr("Practice"), tr("Term")};
}

} // namespace

ClassReportScreen::ClassReportScreen(Classes& classes, std::string classId)
    : m_classes(classes), m_class{std::move(classId)} {
    m_class = classes.find(m_class.id).value_or(m_class);
    m_tab = !m_class.assignments.empty() && m_class.assignments.back().isTest() ? Tab::Test : Tab::Practice;
}

bool ClassReportScreen::load() {
    const std::optional<SchoolClass> found = m_classes.find(m_class.id);
    if (!found)
        return false;
    m_class = *found;
    MarkBook book(m_classes, m_class);
    m_onTab.clear();
    m_shown.clear();
    m_reports.clear();
    m_grids.clear();
    if (m_tab == Tab::Term) {
        m_term = book.termReport();
        m_grids = {views::gridOf(m_term)};
        return true;
    }
    const std::vector<Sitting> sittings = sittingsOf(m_class);
    for (std::size_t place = 0; place < sittings.size(); ++place)
        if (sittings[place].front()->isTest() == (m_tab == Tab::Test))
            m_onTab.push_back(place);
    if (m_onTab.empty())
        return true;
    if (std::ranges::count(m_onTab, m_sitting) == 0)
        m_sitting = m_onTab.back();
    for (const Assignment* one : sittings[*m_sitting]) {
        m_shown.push_back(*one);
        m_reports.push_back(one->isTest() ? book.testReport(*one) : book.practiceReport(*one));
        m_grids.push_back(one->isTest() ? views::gridOfTest(m_reports.back())
                                        : views::gridOf(m_reports.back()));
        m_grids.back().title = verbatim(one->group);
    }
    return true;
}

void ClassReportScreen::turnTo(Tab tab, std::optional<std::size_t> sitting) {
    m_tab = tab;
    m_sitting = sitting;
    m_view.turnToColumn(tab == Tab::Term ? m_class.assignments.size() : 0);
    load();
}

Phrase ClassReportScreen::title() const {
    std::vector<Phrase> parts{verbatim(m_class.name), m_tab == Tab::Term ? tr("Term") : Phrase()};
    if (!m_shown.empty()) {
        const bool oneList = std::ranges::all_of(
            m_shown, [this](const Assignment& one) { return one.list == m_shown.front().list; });
        parts.push_back(oneList ? m_shown.front().title() : m_tab == Tab::Test ? tr("Test") : tr("Practice"));
        parts.push_back(longDate(m_shown.front().date));
    }
    return joined(std::move(parts), " · ");
}

Phrase ClassReportScreen::summary() const {
    std::vector<Phrase> parts;
    parts.reserve(m_grids.size());
    for (const views::MarkGrid& grid : m_grids)
        parts.push_back(joined({m_grids.size() > 1 ? grid.title : Phrase(), grid.summary}, ": "));
    return joined(std::move(parts), "\n");
}

void ClassReportScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    if (m_watch.isStale(context, m_classes, m_class) && !load())
        context.navigator.close();
    const bool empty = std::ranges::all_of(
        m_grids, [](const views::MarkGrid& grid) { return grid.lines.empty() || grid.headings.empty(); });
    const auto print = [&] {
        printOnPaper(context, title(),
                     [this](const print::Printer& printer) { return printer.report(title(), m_grids); });
    };
    const Phrase footer = empty ? Phrase()
                          : m_tab == Tab::Test
                              ? tr("Click a pupil to see the answers, change the mark or allow another try")
                              : m_grids.front().legend;
    const Rect body = showPage(
        context, {title(),
                  footer,
                  {{{"print"}, empty ? Phrase() : tr("Print"), print, Face::Soft},
                   {{"export"}, empty ? Phrase() : verbatim("CSV"), [&] { save(context); }, Face::Soft}}});
    const float summaryHeight =
        std::clamp(space::wide * toFloat(m_grids.size()) * (ui.upright() ? 2 : 1), tall::line, tall::tile);
    const Extent tabs = widthOfStrip(ui);
    const bool oneRow = body.w - tabs.natural > measure::dialog;
    const auto [top, lower, rest] =
        columnOf(body, space::tight, oneRow ? std::max(tall::control, summaryHeight) : tall::control,
                 Extent(summaryHeight).onlyIf(!empty && !oneRow), fill());
    const auto [strip, note] = oneRow ? rowOf(top, space::normal, tabs, fill()) : std::array{top, lower};
    if (empty) {
        showEmptyState(context, rest, tr("Nothing to report yet"),
                       m_tab == Tab::Test ? tr("Set a test, and the marks will show here.")
                                          : tr("Play the list, and each player’s words will show here."));
    } else {
        showSummary(ui, note, summary());
        if (const auto click = m_view.show(ui, m_grids, rest))
            open(context, *click);
    }
    showStrip(context, strip.limited(strip.w, tall::control));
}

Extent ClassReportScreen::widthOfStrip(Ui& ui) const {
    return sumOf(space::normal,
                 {widthOfSegmented(ui, tabNames()), Extent(turnerWidth).onlyIf(m_onTab.size() > 1)});
}

void ClassReportScreen::showStrip(ScreenContext& context, Rect area) {
    Ui& ui = context.ui;
    const auto [tabs, turner] = rowOf(area, space::normal, widthOfSegmented(ui, tabNames()),
                                      Extent(turnerWidth).onlyIf(m_onTab.size() > 1));
    if (const auto tab = segmented(ui, "view", tabNames(), static_cast<std::size_t>(m_tab), tabs)) {
        turnTo(static_cast<Tab>(*tab));
    } else if (m_onTab.size() > 1) {
        const auto place = static_cast<std::size_t>(std::ranges::find(m_onTab, m_sitting) - m_onTab.begin());
        const Phrase count =
            trIn("pages", "{page} of {pages}", {{"page", place + 1}, {"pages", m_onTab.size()}});
        if (const int turn = PageTurner().show(ui, "sitting", count, turner, place > 0,
                                               place + 1 < m_onTab.size(), PageTurner::Shortcuts::Left))
            turnTo(m_tab, m_onTab[place + turn]);
    }
}

void ClassReportScreen::open(ScreenContext& context, const MarkGridsView::Click& click) {
    if (m_tab == Tab::Test) {
        context.navigator.open<MarkScreen>(m_classes, m_reports[click.grid].pupils[click.line].player,
                                           m_shown[click.grid]);
    } else if (m_tab == Tab::Practice) {
        tellDetails(context, m_reports[click.grid], click);
    } else {
        const std::size_t sitting = click.column.value_or(m_term.columns.size() - 1);
        turnTo(sittingsOf(m_class).at(sitting).front()->isTest() ? Tab::Test : Tab::Practice, sitting);
    }
}

void ClassReportScreen::save(ScreenContext& context) const {
    Table table = m_tab == Tab::Term ? termTable(m_term) : Table();
    std::vector<ReportRow> rows;
    for (std::size_t i = 0; i < m_reports.size(); ++i) {
        if (m_reports.size() > 1)
            table.push_back({m_shown[i].group});
        std::ranges::move(m_tab == Tab::Test ? testTable(m_reports[i]) : gridTable(m_reports[i]),
                          std::back_inserter(table));
        std::ranges::copy(m_reports[i].rows, std::back_inserter(rows));
    }
    if (m_tab == Tab::Practice)
        askToSaveReport(context, title(), table, rows);
    else
        tellWhereSaved(context, saveReport(context, title(), table));
}

} // namespace hangman::screens
