#include "views/Charts.hpp"

#include "ui/Marks.hpp"
#include "wording/Terms.hpp"
#include "words/WordList.hpp"

#include <algorithm>

namespace hangman::views {

using namespace ui;

void drawMissesChart(Ui& ui, Rect area, const Insights& insights) {
    const auto& wins = insights.winsByMisses;
    const float most = toFloat(std::max(1, std::ranges::max(wins)));
    const float line = ui.lineOf(role::caption).natural;
    const Rect names = area.cutBottom(line, space::tight);
    for (std::size_t misses = 0; misses < wins.size(); ++misses) {
        Rect lane = area.column(misses, wins.size(), space::snug);
        const Rect bar =
            lane.cutBottom(pen::thick + (lane.h - line - pen::thick) * toFloat(wins.at(misses)) / most);
        ui.box(bar, corner::small, wins.at(misses) > 0 ? Ink::Hit : Ink::Key);
        if (wins.at(misses) > 0)
            ui.label(number(wins.at(misses)), lane.cutBottom(line), role::caption.in(Ink::Text).bold());
        ui.label(verbatim(std::to_string(misses) + (misses + 1 == wins.size() ? "+" : "")),
                 names.column(misses, wins.size(), space::snug), role::caption);
    }
}

void drawWinRateChart(Ui& ui, Rect area, const Insights& insights) {
    const float line = ui.lineOf(role::caption).natural;
    const Rect scale = area.cutLeft(ui.widthOf(percent(1), role::caption).natural, space::snug);
    const Rect ends = area.cutBottom(line);
    ui.label(tr("Earlier"), ends.column(0, 2), role::caption.left());
    ui.label(tr("Now"), ends.column(1, 2), role::caption.right());
    area = area.inset(space::tight, line / 2);
    for (const float rate : {0.0F, 0.5F, 1.0F}) {
        ui.stroke({area.at(0, 1 - rate), area.at(1, 1 - rate)}, 1, Ink::Edge);
        ui.label(percent(rate), {scale.x, area.at(0, 1 - rate).y - line / 2, scale.w, line},
                 role::caption.right());
    }
    const std::vector<double>& rates = insights.winRates;
    std::vector<Vec> points;
    for (std::size_t i = 0; i < rates.size(); ++i)
        points.push_back(
            area.at(rates.size() == 1 ? 1 : toFloat(i) / toFloat(rates.size() - 1), 1 - toFloat(rates[i])));
    ui.stroke(points, pen::thick, Ink::Accent);
    for (const Vec& point : points)
        if (points.size() <= 12 || &point == &points.back())
            ui.stroke({point}, 10, Ink::Accent);
}

void drawCategoryBars(Ui& ui, Rect area, const std::vector<Insights::Category>& categories, Ink ink) {
    const auto wonOf = [](const Tally& tally) {
        return trIn("rounds won", "{won} of {played}", {{"won", tally.wins}, {"played", tally.played()}});
    };
    Extent nameWidth = area.w * 0.3F;
    Extent countWidth;
    for (const Insights::Category& category : categories) {
        nameWidth = largerOf(nameWidth, ui.widthOf(listTitle(category.source, category.name), role::note));
        countWidth = largerOf(countWidth, ui.widthOf(wonOf(category.tally), role::note));
    }
    for (std::size_t i = 0; i < categories.size(); ++i) {
        const Insights::Category& category = categories[i];
        const auto [name, bar, count] =
            rowOf(area.row(i, mostCategoryBars, pen::thin), space::snug, nameWidth.atMost(area.w / 2),
                  fill().atLeast(tall::header), countWidth);
        ui.label(listTitle(category.source, category.name), name, role::note.left().elided());
        ui.label(wonOf(category.tally), count, role::note.muted().right());
        drawBar(ui, bar.limited(bar.w, tall::bar), category.winRate(), ink);
    }
}

void drawMarks(Ui& ui, Rect area, std::string_view marks) {
    const float step = std::min(tall::control, area.w / toFloat(std::max<std::size_t>(1, marks.size())));
    area = area.limited(step * toFloat(marks.size()), step);
    for (const char mark : marks) {
        const Rect square = area.cutLeft(step).inset(pen::thin);
        ui.box(square, corner::small, mark == 'h' ? Ink::Hit : mark == 'm' ? Ink::Key : Ink::Accent);
        if (mark != '?')
            (mark == 'h' ? drawTick : drawCross)(ui, square.centre(), step * 0.4F,
                                                 mark == 'h' ? Ink::OnFill : Ink::Bad);
    }
}

void showStat(Ui& ui, Rect tile, const Stat& stat) {
    showParagraphs(ui, tile.inset(space::snug),
                   {{stat.value, role::display.in(Ink::Accent)}, {stat.name, role::note.muted().wrapped()}},
                   0);
}

void showMarkedWord(Ui& ui, Rect rect, const std::string& word, Status result) {
    const bool won = result == Status::Won;
    ui.box(rect, corner::control, Ink::Bar);
    const auto [mark, text] = rowOf(rect.inset(space::normal, pen::thin), space::normal, tall::mark, fill());
    drawVerdict(ui, mark, won);
    const TextStyle style = (rect.h > tall::button ? role::title : role::body).left().elided();
    ui.label(verbatim(word), text, won ? style.weighing(Weight::Regular) : style.bold().in(Ink::Bad));
}

} // namespace hangman::views
