#include "import/Cells.hpp"
#include "import/Share.hpp"
#include "import/layout/ColumnJudge.hpp"
#include "import/layout/Roles.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace hangman {
namespace {

// A capitalised row over lower-case columns holds column names, whatever it says.
bool startsWithNames(const Sample& sample) {
    constexpr std::size_t fewestRows = 8;
    if (sample.size() < fewestRows || sample.front()->cells.size() < 2)
        return false;
    const auto startsCapital = [](const Row* row) {
        return isCapitalised(row->cell(0)) || isCapitalised(row->cell(1));
    };
    const std::vector<std::string>& heads = sample.front()->cells;
    return std::ranges::all_of(heads, isCapitalised) && std::ranges::all_of(heads, isBrief) &&
           shareOf(std::span(sample).subspan(1), startsCapital) < 0.05;
}

// Gives each word of a run its own row, so that the user can see it and leave it out.
void unfoldRuns(Sheet& sheet, const ReadOptions& options) {
    constexpr std::size_t widestShown = 4;
    std::vector<bool> runs;
    for (const Grid& grid : sheet.grids)
        runs.push_back(grid.roles.size() > widestShown && grid.names.empty() && grid.cut != Cut::Tabs &&
                       options.columns.empty() &&
                       std::ranges::count(grid.roles, ColumnRole::MoreWords) * 2 > std::ssize(grid.roles));
    if (std::ranges::count(runs, true) == 0)
        return;
    for (Row& row : std::exchange(sheet.rows, {})) {
        if (!runs[row.grid] || row.role != RowRole::Entry) {
            sheet.add(std::move(row));
            continue;
        }
        for (std::string& cell : row.cells)
            if (!cell.empty())
                sheet.add({row.place, {std::move(cell)}, row.role, row.grid});
    }
    for (std::size_t i = 0; i < runs.size(); ++i)
        if (runs[i])
            sheet.grids[i] = {Cut::Run, {}, {ColumnRole::Word}};
}

void obeyChoicesOfColumns(Sheet& sheet, const ReadOptions& options) {
    for (std::size_t i = 0; i < sheet.grids.size(); ++i) {
        ColumnRoles& roles = sheet.grids[i].roles;
        const std::size_t width = roles.size();
        if (const auto own = options.gridColumns.find(i); own != options.gridColumns.end()) {
            roles = own->second;
            sheet.grids[i].unclear = false;
        } else if (!options.columns.empty() && width > 1) {
            roles = options.columns;
        }
        roles.resize(width, ColumnRole::Ignored);
        if (std::ranges::count_if(roles, holdsWords) < 2 && options.shape != Shape::Columns)
            sheet.grids[i].heads = Grid::Heads::Columns;
    }
}

} // namespace

void giveColumnsRoles(Sheet& sheet, const ReadOptions& options, Library& library) {
    const std::vector<Sample> samples = samplesOf(sheet);
    for (std::size_t i = 0; i < sheet.grids.size(); ++i) {
        Grid& grid = sheet.grids[i];
        if (!grid.roles.empty())
            continue;
        judgeColumns(grid, samples[i], sheet, options, library);
        const bool guessed = !options.shape && sheet.kind == Sheet::Kind::Page && grid.cut != Cut::Pairs;
        if (grid.names.empty() && !samples[i].empty() &&
            (grid.heads == Grid::Heads::Categories || (guessed && startsWithNames(samples[i])))) {
            grid.names = samples[i].front()->cells;
            sheet.rows[static_cast<std::size_t>(samples[i].front() - sheet.rows.data())].role =
                RowRole::Names;
            grid.unclear = grid.unclear || grid.heads != Grid::Heads::Categories;
        }
    }
    unfoldRuns(sheet, options);
    obeyChoicesOfColumns(sheet, options);
}

} // namespace hangman
