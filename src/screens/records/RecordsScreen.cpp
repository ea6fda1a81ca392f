#include "screens/records/RecordsScreen.hpp"

#include "core/Text.hpp"
#include "modes/Daily.hpp"
#include "players/RecordsTable.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/Playing.hpp"
#include "screens/shell/Prompts.hpp"
#include "ui/Columns.hpp"
#include "views/Charts.hpp"

namespace hangman::screens {

using namespace ui;

namespace {

std::vector<Result> withoutHiddenWords(std::vector<Result> history, const Game& game) {
    for (Result& result : history)
        if (!result.source.builtIn() && game.hiddenWords().contains(text::fold(result.word))) {
            result.word = "…";
            result.misspellings.clear();
        }
    return history;
}

} // namespace

RecordsScreen::RecordsScreen(Game& game, const std::vector<Rules>& ruleSets,
                             const std::vector<SharedList>& lists)
    : m_game(game) {
    // This is about 4,000 rounds, which is enough for any chart and quick to read.
    constexpr std::uintmax_t chartedBytes = 1'000'000;
    m_insights = insightsOf(withoutHiddenWords(game.profile().history(chartedBytes), game));
    // This comes after reading the history, which brings in rounds from other running copies of the game.
    m_table = recordsTable(game.records(), ruleSets, lists);
}

void RecordsScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    const std::string& name = m_game.player().name;
    const Phrase title = name.empty() ? tr("Records") : tr("{name}’s records", {{"name", name}});
    if (m_game.records().rounds == 0) {
        showEmptyState(context, showPage(context, {title, tr("Esc goes back")}), tr("No records yet"),
                       tr("Finish a round, and your wins, streaks and charts will start to grow here."));
        return;
    }
    const Rect body = showPage(
        context,
        {title,
         trn("Charts show your last {count} round, without Dodger or Journey rounds.",
             "Charts show your last {count} rounds, without Dodger or Journey rounds.", m_insights.rounds),
         {{{"export"},
           tr("Export"),
           [&] { inPrivate(context, [this](ScreenContext& later) { exportHistory(later); }); },
           Face::Soft},
          {{"reset"},
           tr("Reset"),
           [&] { asTeacher(context, [this](ScreenContext& later) { askToReset(later); }); },
           Face::Soft}}});
    const auto [tabs, area] =
        columnOf(body.limited(measure::page, body.h), space::normal, tall::control, fill());
    if (const auto tab = segmented(ui, "tab", {tr("Overview"), tr("Tables"), tr("Words"), tr("Daily words")},
                                   static_cast<std::size_t>(m_tab), tabs.limited(measure::narrow, tabs.h))) {
        const auto turn = [this, wanted = static_cast<Tab>(*tab)](ScreenContext&) { m_tab = wanted; };
        if (static_cast<Tab>(*tab) == Tab::Tables || static_cast<Tab>(*tab) == Tab::Words)
            inPrivate(context, turn);
        else
            turn(context);
        m_pager.turnTo(0);
    }
    if (m_tab == Tab::Overview)
        showOverview(ui, area);
    else if (m_tab == Tab::Tables)
        showTables(ui, area.limited(measure::reading, area.h));
    else if (m_tab == Tab::Words)
        showWords(ui, area);
    else
        showDailies(context, area.limited(measure::dialog, measure::narrow));
}

// Anybody can click a pupil's name, so what they got on a list is for the teacher.
void RecordsScreen::inPrivate(ScreenContext& context, const Callback& callback) {
    if (m_game.player().isPupil())
        asTeacher(context, callback);
    else
        callback(context);
}

void RecordsScreen::exportHistory(ScreenContext& context) {
    const Phrase name =
        trIn("file name", "Hangman records of {name}", {{"name", m_game.player().shownName()}});
    tellWhereSaved(context, context.documents.saveCsv(
                                context.ui.say(name),
                                historyTable(withoutHiddenWords(m_game.profile().history(), m_game))));
}

void RecordsScreen::askToReset(ScreenContext& context) {
    const auto reset = [this](ScreenContext& later) {
        tell(later, tr("Records reset"),
             tr("The backup is {file}",
                {{"file", pathText(m_game.profile().recordKeeper.reset(m_game.today()))}}));
    };
    askWhether(context, tr("Reset your records?"),
               tr("Wins, losses, streaks and reports go back to zero. The old records go to the bin, under "
                  "Lists and classes."),
               {{tr("Reset"), reset}});
}

void RecordsScreen::showOverview(Ui& ui, Rect area) const {
    const Records& records = m_game.records();
    std::vector<Stat> stats = statsOf(records.overall);
    stats.insert(stats.end(),
                 {{tr("Streak"), number(records.streak)}, {tr("Best streak"), number(records.bestStreak)}});
    const std::size_t rows = ui.upright() ? 2 : 1;
    const Phrase journeys = describeJourneys(records.winnings.journeys);
    const auto [tiles, journey, charts] = columnOf(
        area, space::normal, fill(0.26F), Extent(tall::control).onlyIf(!journeys.empty()), fill(0.74F));
    if (!journeys.empty()) {
        card(ui, journey);
        showSpokenText(ui, journey.inset(space::normal, space::tight),
                       {{joined({tr("Journey"), journeys}, "  ·  "), role::body.bold()}});
    }
    for (std::size_t i = 0; i < stats.size(); ++i) {
        const Rect tile = tiles.cell(i, stats.size() / rows, rows, space::normal);
        card(ui, tile);
        views::showStat(ui, tile, stats[i]);
    }
    const auto [misses, trend] = splitBody(ui, charts, 0.46F, 0.5F);
    views::drawMissesChart(ui, showPanel(ui, misses, tr("Wins, by number of misses")), m_insights);
    const Phrase heading = m_insights.rounds > m_insights.window
                               ? trn("Win rate, over {count} round at a time",
                                     "Win rate, over {count} rounds at a time", m_insights.window)
                               : tr("Win rate so far");
    views::drawWinRateChart(ui, showPanel(ui, trend, heading), m_insights);
}

void RecordsScreen::showTables(Ui& ui, Rect area) {
    const std::size_t count = m_table.size() - 1;
    const auto [headings, lines] = columnOf(area, 0, tall::line, fill());
    const Columns columns(ui, area.w, m_table.front(), count,
                          [this](std::size_t index) { return m_table[index + 1]; });
    columns.showHeadings(ui, headings);
    for (const Pager::Item& item : m_pager.show(ui, count, lines, {tall::control}))
        columns.showRow(ui, item.rect, m_table[item.index + 1], item.index);
}

void RecordsScreen::showWords(Ui& ui, Rect area) {
    const auto halves = splitBody(ui, area, 0.49F, 0.57F);
    const auto& ranked = m_insights.categories;
    std::vector<Insights::Category> strongest;
    std::vector<Insights::Category> weakest;
    for (std::size_t i = 0; i < std::min(views::mostCategoryBars, (ranked.size() + 1) / 2); ++i)
        if (ranked[i].tally.wins > 0)
            strongest.push_back(ranked[i]);
    for (std::size_t i = 1; i <= std::min(views::mostCategoryBars, ranked.size() - strongest.size()); ++i)
        if (ranked[ranked.size() - i].tally.losses > 0)
            weakest.push_back(ranked[ranked.size() - i]);
    const auto showRanked = [&](std::size_t index, const Phrase& heading,
                                const std::vector<Insights::Category>& shown, Ink ink) {
        const Rect inside = showPanel(ui, halves[0].row(index, 2, space::normal), heading);
        views::drawCategoryBars(ui, inside, shown, ink);
        if (shown.empty())
            ui.label(tr("None yet"), inside, role::body.muted());
    };
    showRanked(0, tr("Strongest categories"), strongest, Ink::Good);
    showRanked(1, tr("Weakest categories"), weakest, Ink::Bad);

    for (const Pager::Item& item :
         m_pager.show(ui, m_insights.recent.size(), showPanel(ui, halves[1], tr("Recent words")),
                      {tall::line + space::tight, 2, space::snug})) {
        const Result& result = m_insights.recent[item.index];
        views::showMarkedWord(ui, item.rect, result.word, result.won ? Status::Won : Status::Lost);
    }
}

void RecordsScreen::showDailies(ScreenContext& context, Rect area) {
    const Date today = m_game.today();
    const Phrase streak =
        trn("Daily streak: {count} day", "Daily streak: {count} days", m_game.records().dailyStreak(today));
    if (const auto date = m_calendar.show(
            context.ui, showPanel(context.ui, area, streak).inset(0, space::tight), m_game.records(), today))
        play(context, m_game, dailyWord(*date, today, context.wordsLanguage));
}

} // namespace hangman::screens
