#include "views/MarkGrid.hpp"

#include "ui/Marks.hpp"

#include <algorithm>
#include <span>

namespace hangman::views {

using namespace ui;

namespace {

constexpr TextStyle gridText = role::caption.in(Ink::Text);

Phrase wonOfWords(const Progress& progress) {
    return trIn("words won", "{won} of {words}", {{"won", progress.won}, {"words", progress.words}});
}

Phrase describeHardest(const ListReport& report) {
    const std::vector<std::string> hardest = report.hardestWords();
    return hardest.empty() ? Phrase() : tr("Hardest: {words}", {{"words", listed(hardest)}});
}

void drawMark(Ui& ui, Rect cell, const MarkGrid::Cell& content) {
    constexpr std::array fills{Ink::Bar, Ink::Key, Ink::Accent, Ink::Bad};
    const bool trouble = content.mark == Mark::Shaky || content.mark == Mark::Missed;
    const Ink ink = trouble ? Ink::OnFill : content.mark == Mark::Won ? Ink::Text : Ink::Muted;
    const Vec centre = cell.centre();
    const float size = std::min(cell.w, cell.h) * 0.42F;
    // Hundreds of round corners are slow to draw, and too small to be seen.
    ui.box(cell, cell.h > space::wide ? space::tight : 0, fills.at(static_cast<std::size_t>(content.mark)));
    if (!content.text.empty())
        ui.label(content.text, cell.inset(pen::thin, 0),
                 (content.mark == Mark::Missed ? gridText.bold() : gridText).in(ink));
    else if (content.mark == Mark::Won)
        drawTick(ui, centre, size, Ink::Good);
    else if (content.mark == Mark::Missed)
        drawCross(ui, centre, size, ink);
    else if (content.mark == Mark::Shaky)
        ui.stroke({centre + Vec{-0.6F, 0.15F} * size, centre + Vec{-0.25F, -0.18F} * size,
                   centre + Vec{0.25F, 0.18F} * size, centre + Vec{0.6F, -0.15F} * size},
                  pen::thin, ink);
    else
        ui.stroke({centre}, pen::thick, ink);
}

} // namespace

MarkGrid gridOf(const ListReport& report) {
    MarkGrid grid{.narrowestCell = 19,
                  .legend = tr("✓ won     ~ won with help, or at a later try     ✕ lost     · not played")};
    for (const ListReport::Word& word : report.words)
        grid.headings.push_back(verbatim(word.word));
    for (const ListReport::Pupil& pupil : report.pupils) {
        MarkGrid::Line& line = grid.lines.emplace_back(
            MarkGrid::Line{pupil.player.shownName(),
                           {},
                           pupil.progress.played == 0 ? verbatim("–") : wonOfWords(pupil.progress),
                           pupil.progress.needsHelp()});
        for (const ReportRow& cell : pupil.cells)
            line.cells.push_back({cell.mark()});
    }
    const std::size_t needy = report.needingHelp().size();
    const std::size_t absent = report.absent().size();
    grid.summary =
        joined({describeHardest(report),
                needy == 0 ? tr("Nobody needs help")
                           : trn("{count} pupil needs help", "{count} pupils need help", needy),
                absent == 0 ? Phrase() : trn("{count} has not played", "{count} have not played", absent)},
               "   ·   ");
    return grid;
}

MarkGrid gridOfTest(const ListReport& report) {
    MarkGrid grid = gridOf(report);
    grid.legend = tr("✓ right     ✕ wrong     · no answer");
    std::size_t needy = 0;
    std::size_t unfinished = 0;
    for (std::size_t i = 0; i < report.pupils.size(); ++i) {
        const Progress& mark = report.pupils[i].progress;
        grid.lines[i].total = mark.finished() ? wonOfWords(mark) : verbatim("–");
        grid.lines[i].needsHelp = mark.finished() && mark.needsHelp();
        needy += grid.lines[i].needsHelp ? 1 : 0;
        unfinished += mark.finished() ? 0 : 1;
    }
    grid.summary =
        joined({describeHardest(report),
                needy == 0 ? Phrase() : trn("{count} pupil needs help", "{count} pupils need help", needy),
                unfinished == 0 ? tr("Everybody has a mark")
                                : trn("{count} has no mark yet", "{count} have no mark yet", unfinished)},
               "   ·   ");
    return grid;
}

MarkGrid gridOf(const TermReport& report) {
    MarkGrid grid{.narrowestCell = tall::header,
                  .summary = tr("Words that were right at the first try"),
                  .legend = tr("A bold number means that the pupil needed help that week")};
    for (const TermReport::Column& column : report.columns)
        grid.headings.push_back(column.title);
    for (const TermReport::Pupil& pupil : report.pupils) {
        MarkGrid::Line& line = grid.lines.emplace_back(MarkGrid::Line{pupil.player.shownName()});
        for (const Progress& mark : pupil.marks) {
            line.cells.push_back({mark.mark(), mark.played == 0 ? Phrase() : wonOfWords(mark)});
            line.needsHelp = mark.played > 0 ? mark.needsHelp() : line.needsHelp;
        }
    }
    return grid;
}

GridColumns::GridColumns(Ui& ui, const MarkGrid& grid, float width, std::size_t first)
    : m_grid(grid), m_first(first) {
    constexpr std::size_t mostMeasured = 60;
    constexpr float longestHeading = 150;
    for (const MarkGrid::Line& line :
         std::span(grid.lines).first(std::min(mostMeasured, grid.lines.size()))) {
        m_nameWidth = std::max(m_nameWidth, ui.widthOf(line.name, gridText.bold()).natural);
        m_totalWidth = std::max(m_totalWidth, ui.widthOf(line.total, gridText).natural);
    }
    m_nameWidth = std::max(m_nameWidth, ui.widthOf(grid.title, role::note.bold()).natural);
    for (const Phrase& heading : std::span(grid.headings).first(std::min(mostMeasured, grid.headings.size())))
        m_headingLength =
            std::max(m_headingLength, ui.widthOf(heading, gridText).atMost(longestHeading).natural);
    m_nameWidth = std::min(m_nameWidth + space::normal, width / 4);
    // The totals column needs room for the last slanted heading, which leans over it.
    m_totalWidth = std::max(m_totalWidth + space::snug, m_headingLength * std::cos(slant));
    const float cells = width - m_nameWidth - m_totalWidth;
    m_room = static_cast<std::size_t>(std::max(1.0F, cells / grid.narrowestCell));
    m_count = std::min(m_room, grid.headings.size() - std::min(first, grid.headings.size()));
    m_cellWidth = std::min(cells / toFloat(std::clamp<std::size_t>(grid.headings.size(), 1, m_room)),
                           std::max(tall::header, 1.6F * grid.narrowestCell));
}

Rect GridColumns::cellOf(Rect line, std::size_t index) const {
    return {line.x + m_nameWidth + m_cellWidth * toFloat(index), line.y, m_cellWidth, line.h};
}

void GridColumns::drawHeadings(Ui& ui, Rect rect) const {
    const float height = std::min(rect.h, space::wide);
    ui.label(m_grid.title, {rect.x + pen::thin, rect.bottom() - height, m_nameWidth - space::snug, height},
             role::note.bold().left().elided().in(Ink::Accent));
    for (std::size_t i = 0; i < m_count; ++i)
        ui.slantedLabel(m_grid.headings[m_first + i],
                        cellOf(rect, i).at(0.5F, 1) - Vec{pen::thin, space::snug - pen::thin},
                        m_headingLength, slant, gridText);
}

void GridColumns::drawLine(Ui& ui, Rect rect, const MarkGrid::Line& line) const {
    const TextStyle style = line.needsHelp ? gridText.bold().in(Ink::Bad) : gridText;
    ui.label(line.name, {rect.x + pen::thin, rect.y, m_nameWidth - space::snug, rect.h},
             style.left().elided());
    for (std::size_t i = 0; i < m_count; ++i)
        drawMark(ui, cellOf(rect, i).inset(1), line.cells[m_first + i]);
    ui.label(line.total,
             {cellOf(rect, m_count).x + space::tight, rect.y, m_totalWidth - space::tight, rect.h},
             style.left());
}

std::optional<std::size_t> GridColumns::columnAt(Rect line, Vec point) const {
    for (std::size_t i = 0; i < m_count; ++i)
        if (cellOf(line, i).contains(point))
            return m_first + i;
    return std::nullopt;
}

} // namespace hangman::views
