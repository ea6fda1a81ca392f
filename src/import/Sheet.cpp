#include "import/Sheet.hpp"

#include "core/Task.hpp"
#include "core/Text.hpp"
#include "words/WordList.hpp"

#include <algorithm>

namespace hangman {

Phrase describe(RowRole role) {
    static const std::array reasons{Phrase(),
                                    tr("it names the columns"),
                                    tr("it is a title"),
                                    tr("it names a category"),
                                    tr("it is a remark"),
                                    tr("it is a comment"),
                                    tr("you left it out")};
    return reasons.at(static_cast<std::size_t>(role));
}

Error tooManyEntries() {
    return Error(trn("it has more than {count} entry", "it has more than {count} entries", maxEntries));
}

void Sheet::add(Row row) {
    // The margin allows for headings and titles, which are rows too.
    constexpr std::size_t maxRows = maxEntries + 1000;
    Task::stopIfAsked();
    if (rows.size() == maxRows)
        throw tooManyEntries();
    while (row.cells.size() > 1 && row.cells.back().empty())
        row.cells.pop_back();
    rows.push_back(std::move(row));
}

std::size_t Sheet::gridFor(Cut cut, const std::vector<std::string>& names) {
    constexpr std::size_t maxGrids = 200;
    const auto found =
        std::ranges::find_if(grids, [&](const Grid& grid) { return grid.cut == cut && grid.names == names; });
    if (found != grids.end())
        return static_cast<std::size_t>(found - grids.begin());
    if (grids.size() >= maxGrids)
        throw Error(tr("it has more than {count} different tables", {{"count", maxGrids}}));
    grids.push_back({cut, names});
    return grids.size() - 1;
}

std::string textOf(const Row& row) {
    return text::tidy(text::join(row.cells, " "));
}

std::string keyOf(const Row& row) {
    return text::join(row.cells, "\t");
}

std::vector<std::size_t> entriesPerGrid(const Sheet& sheet) {
    std::vector<std::size_t> counts(sheet.grids.size());
    for (const Row& row : sheet.rows)
        counts[row.grid] += row.role == RowRole::Entry ? 1 : 0;
    return counts;
}

std::vector<Sample> samplesOf(const Sheet& sheet) {
    constexpr std::size_t sampleSize = 200;
    std::vector<Sample> samples(sheet.grids.size());
    for (const Row& row : sheet.rows)
        if (row.role == RowRole::Entry && samples[row.grid].size() < sampleSize)
            samples[row.grid].push_back(&row);
    return samples;
}

} // namespace hangman
