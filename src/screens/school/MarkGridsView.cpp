#include "screens/school/MarkGridsView.hpp"

#include "ui/Marks.hpp"
#include "ui/Widgets.hpp"

namespace hangman::screens {

using namespace ui;

namespace {

constexpr float lowestLine = 25;

} // namespace

std::optional<MarkGridsView::Click> MarkGridsView::show(Ui& ui, const std::vector<views::MarkGrid>& grids,
                                                        Rect area) {
    const auto fitsBeside = [&](const views::MarkGrid& grid) {
        const views::GridColumns columns(ui, grid, area.column(0, grids.size(), space::normal).w, 0);
        return columns.room() >= grid.headings.size() &&
               toFloat(grid.lines.size()) * lowestLine <= area.h - columns.headingHeight();
    };
    if (grids.size() > 1 && std::ranges::all_of(grids, fitsBeside)) {
        std::size_t mostLines = 0;
        for (const views::MarkGrid& grid : grids)
            mostLines = std::max(mostLines, grid.lines.size());
        std::optional<Click> click;
        for (std::size_t i = 0; i < grids.size(); ++i)
            if (const auto clicked =
                    showGrid(ui, grids[i], i, area.column(i, grids.size(), space::normal), mostLines))
                click = clicked;
        return click;
    }
    m_shown = std::min(m_shown, grids.size() - 1);
    if (grids.size() > 1) {
        const Rect strip = area.cutTop(tall::line, space::tight).limited(measure::side, tall::line);
        const Phrase count =
            trIn("pages", "{page} of {pages}", {{"page", m_shown + 1}, {"pages", grids.size()}});
        m_shown += PageTurner().show(ui, "group", joined({tr("Groups"), count}, " · "), strip, m_shown > 0,
                                     m_shown + 1 < grids.size(), PageTurner::Shortcuts::Left);
    }
    return showGrid(ui, grids[m_shown], m_shown, area, grids[m_shown].lines.size());
}

void MarkGridsView::showColumnTurner(Ui& ui, std::size_t room, std::size_t count, Rect rect) {
    const Phrase shown =
        trIn("columns", "{first} to {last} of {count}",
             {{"first", m_firstColumn + 1}, {"last", m_firstColumn + room}, {"count", count}});
    const int turn =
        m_columnTurner.show(ui, "columns", shown, rect.limited(measure::side, tall::line), m_firstColumn > 0,
                            m_firstColumn + room < count, PageTurner::Shortcuts::Left);
    m_firstColumn = turn > 0   ? std::min(m_firstColumn + room, count - room)
                    : turn < 0 ? m_firstColumn - std::min(m_firstColumn, room)
                               : m_firstColumn;
}

std::optional<MarkGridsView::Click> MarkGridsView::showGrid(Ui& ui, const views::MarkGrid& grid,
                                                            std::size_t index, Rect area,
                                                            std::size_t linesToFit) {
    constexpr std::size_t idsForEachGrid = 100'000;
    const std::size_t columnCount = grid.headings.size();
    // Splits a long class into two halves side by side, so that it fits on one screen.
    const views::GridColumns half(ui, grid, area.column(0, 2, space::normal).w, 0);
    const std::size_t blocks =
        half.room() >= columnCount && toFloat(linesToFit) * lowestLine > area.h - half.headingHeight() ? 2
                                                                                                       : 1;
    const float width = area.column(0, blocks, space::normal).w;
    const std::size_t room = views::GridColumns(ui, grid, width, 0).room();
    m_firstColumn = std::min(m_firstColumn, columnCount - std::min(columnCount, room));
    if (room < columnCount)
        showColumnTurner(ui, room, columnCount, area.cutTop(tall::line, space::tight));

    const views::GridColumns columns(ui, grid, width, m_firstColumn);
    area = area.limited(blocks == 1 ? columns.width() : area.w, area.h);
    const Rect headings = area.cutTop(columns.headingHeight());
    const std::size_t linesInBlock = std::max<std::size_t>(1, (linesToFit + blocks - 1) / blocks);
    const float height = std::clamp(area.h / toFloat(linesInBlock), lowestLine, tall::control);
    const std::vector<Pager::Item> items = m_pager.show(ui, grid.lines.size(), area, {height, blocks});
    const std::size_t rows = (items.size() + blocks - 1) / blocks;
    std::optional<Click> click;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const views::MarkGrid::Line& line = grid.lines[items[i].index];
        const Rect block = area.column(i / rows, blocks, space::normal);
        const Rect rect{block.x, block.y + height * toFloat(i % rows), block.w, height};
        if (i % rows == 0)
            columns.drawHeadings(ui, headings.column(i / rows, blocks, space::normal));
        const bool byPointer = ui.peek<PointerUp>() != nullptr;
        const Interaction interaction =
            ui.interact({"line", index * idsForEachGrid + items[i].index}, line.name, rect);
        ui.detail(line.total);
        columns.drawLine(ui, rect, line);
        if (interaction.hovered)
            ui.outline(rect, space::tight, Ink::Muted, 1);
        if (interaction.activated)
            click = {index, items[i].index, byPointer ? columns.columnAt(rect, ui.pointer()) : std::nullopt};
    }
    return click;
}

} // namespace hangman::screens
