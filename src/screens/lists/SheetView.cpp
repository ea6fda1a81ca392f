#include "screens/lists/SheetView.hpp"

#include "core/Text.hpp"
#include "import/layout/WordCell.hpp"
#include "ui/Columns.hpp"
#include "ui/Widgets.hpp"

#include <algorithm>

namespace hangman::screens {

using namespace ui;

namespace {

constexpr float narrowestColumn = 110;

// Returns the cell's text as it will appear in play.
std::string shownCell(const ListReading& reading, const Row& row, std::size_t column) {
    const std::string_view cell = row.cell(column).substr(0, 2 * maxClueCharacters);
    if (!holdsWords(reading.sheet.grids[row.grid].roles[column]) || !cleansCells(reading))
        return text::tidy(cell);
    std::vector<Entry> entries;
    addEntriesOfCell(cell, row.cells.size() > 1 ? " " : "", entries);
    std::vector<std::string> words;
    words.reserve(entries.size());
    for (const Entry& entry : entries)
        words.push_back(tidyWord(entry.word));
    return text::join(words, ", ");
}

TextStyle styleOfCell(ColumnRole role) {
    const TextStyle style = role::note.left().elided();
    return holdsWords(role) ? style.bold() : role == ColumnRole::Ignored ? style.muted() : style;
}

void showSetAside(Ui& ui, Rect rect, const Row& row, const Phrase& reason, Ink ink) {
    const TextStyle why = role::caption.in(ink).right();
    const auto [content, remark] = rowOf(rect.inset(space::normal, 1), space::normal,
                                         fill().atLeast(tall::header), ui.widthOf(reason, why));
    ui.label(verbatim(text::shortened(text::tidy(text::join(row.cells, " · ")), maxClueCharacters)), content,
             role::note.muted().left().elided());
    ui.label(reason, remark, why);
}

} // namespace

void SheetView::follow(const Sheet& sheet) {
    constexpr std::size_t rowsMeasured = 30;
    m_strips.clear();
    m_firstRows.assign(sheet.grids.size(), {});
    const auto first = std::ranges::find(sheet.rows, RowRole::Entry, &Row::role);
    std::size_t grid = first == sheet.rows.end() ? 0 : first->grid;
    for (std::size_t i = 0; i < sheet.rows.size(); ++i) {
        const Row& row = sheet.rows[i];
        if (row.role == RowRole::Entry || row.role == RowRole::LeftOut) {
            if (row.grid != grid && sheet.grids[row.grid].roles.size() + sheet.grids[grid].roles.size() > 2)
                m_strips.push_back({std::nullopt, grid = row.grid});
            if (m_firstRows[row.grid].size() < rowsMeasured)
                m_firstRows[row.grid].push_back(i);
        }
        m_strips.push_back({i, grid});
    }
}

SheetView::Placing SheetView::place(Ui& ui, const Sheet& sheet, std::size_t grid, float width) const {
    const ColumnRoles& roles = sheet.grids[grid].roles;
    const auto room = std::max<std::size_t>(2, static_cast<std::size_t>(width / narrowestColumn));
    std::vector<std::size_t> ordered;
    for (std::size_t column = 0; column < std::min<std::size_t>(roles.size(), 100); ++column)
        if (roles[column] != ColumnRole::Ignored ||
            std::ranges::any_of(m_firstRows[grid],
                                [&](std::size_t row) { return !sheet.rows[row].cell(column).empty(); }))
            ordered.push_back(column);
    // The columns in use come first. The ignored ones share the last place, one at a time.
    std::stable_partition(ordered.begin(), ordered.end(),
                          [&](std::size_t column) { return roles[column] != ColumnRole::Ignored; });
    Placing placing{ordered, {}, ordered.size() > room};
    if (placing.more) {
        placing.columns.resize(room);
        placing.columns.back() = ordered[room - 1 + m_ignoredColumnOffset % (ordered.size() - room + 1)];
    }
    std::ranges::sort(placing.columns);
    for (const std::size_t column : placing.columns) {
        float widest = tall::header;
        for (const std::size_t row : m_firstRows[grid])
            widest = std::max(
                widest,
                ui.widthOf(verbatim(text::shortened(sheet.rows[row].cell(column), 40)), role::note).natural);
        placing.widths.push_back(ui.widthOf(describe(roles[column]), role::note)
                                     .padded(space::normal)
                                     .stretching(roles[column] == ColumnRole::Ignored ? widest / 3 : widest));
    }
    placing.widths.push_back(Extent(tall::line).onlyIf(placing.more));
    return placing;
}

SheetView::Click SheetView::showRoles(Ui& ui, Rect rect, const Sheet& sheet, std::size_t grid,
                                      const Placing& placing, std::size_t slot) {
    constexpr std::size_t idsForEachSlot = 100;
    const std::vector<Rect> rects = row(rect, space::tight, placing.widths);
    Click click;
    for (std::size_t i = 0; i < placing.columns.size(); ++i) {
        const std::size_t column = placing.columns[i];
        const ColumnRole role = sheet.grids[grid].roles[column];
        const Pressable control =
            pressable(ui, {"column", slot * idsForEachSlot + column}, describe(role), rects[i],
                      holdsWords(role)              ? Face::Selected
                      : role == ColumnRole::Ignored ? Face::Outline
                                                    : Face::Soft);
        ui.label(describe(role), rects[i].inset(space::normal, pen::thin), role::note.left().in(control.ink));
        if (control.pressed)
            click = Column{grid, column};
    }
    if (placing.more && signButton(ui, {"more-columns", slot}, tr("Other columns"), Sign::On, rects.back()))
        ++m_ignoredColumnOffset;
    return click;
}

SheetView::Click SheetView::show(Ui& ui, Rect area, const ListReading& reading) {
    const Sheet& sheet = reading.sheet;
    const auto [top, rest] = columnOf(area, space::tight, tall::line, fill());
    const std::vector<Pager::Item> items = m_pager.show(ui, m_strips.size(), rest, {tall::line});
    std::map<std::size_t, Placing> placings;
    const auto placingOf = [&](std::size_t grid) -> const Placing& {
        if (!placings.contains(grid))
            placings[grid] = place(ui, sheet, grid, area.w);
        return placings[grid];
    };
    const std::size_t firstGrid = m_strips[items.front().index].grid;
    Click click = showRoles(ui, top, sheet, firstGrid, placingOf(firstGrid), 0);
    for (const Pager::Item& item : items) {
        const Strip& strip = m_strips[item.index];
        if (!strip.row) {
            const Click own = &item == items.data() ? Click()
                                                    : showRoles(ui, item.rect.inset(0, 1), sheet, strip.grid,
                                                                placingOf(strip.grid), item.index + 1);
            click = own.index() == 0 ? click : own;
            continue;
        }
        const Row& line = sheet.rows[*strip.row];
        Columns::drawStripe(ui, item.rect, item.index + 1);
        if (const auto skipped = reading.skippedRows.find(*strip.row); skipped != reading.skippedRows.end()) {
            showSetAside(ui, item.rect, line, skipped->second, Ink::Bad);
            continue;
        }
        const Interaction interaction =
            ui.interact({"row", *strip.row}, verbatim(text::shortened(textOf(line), maxNameCharacters)),
                        item.rect, Ui::Role::Repeater);
        if (interaction.hovered)
            ui.outline(item.rect, corner::small, Ink::Muted, pen::thin);
        if (interaction.activated)
            click = &line;
        if (line.role != RowRole::Entry) {
            showSetAside(ui, item.rect, line, describe(line.role), Ink::Muted);
            continue;
        }
        const Placing& placing = placingOf(line.grid);
        const std::vector<Rect> rects = row(item.rect, space::tight, placing.widths);
        for (std::size_t i = 0; i < placing.columns.size(); ++i)
            ui.label(verbatim(shownCell(reading, line, placing.columns[i])), rects[i].inset(space::normal, 1),
                     styleOfCell(sheet.grids[line.grid].roles[placing.columns[i]]));
    }
    return click;
}

} // namespace hangman::screens
