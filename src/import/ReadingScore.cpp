#include "import/ReadingScore.hpp"

#include "core/Text.hpp"
#include "import/Cells.hpp"
#include "import/formats/Separator.hpp"

#include <algorithm>
#include <cmath>

namespace hangman {
namespace {

// Cleaning can make a good word of a cell that was cut in the wrong place, so the cell is judged too.
double cleannessOf(std::string_view cell) {
    const auto mark = cell.substr(0, cell.size() - 1).find_first_of(",;");
    if (cell.find("  ") != notFound || (mark != notFound && cell[mark + 1] != ' '))
        return 0.3;
    return mark != notFound ? 0.95 : 1;
}

double trustIn(const Row& row, const Grid& grid, double trust) {
    if (std::ranges::any_of(row.cells, [](const std::string& cell) { return cell.find('\t') != notFound; }))
        return 0.4;
    if (!grid.names.empty() && grid.cut != Cut::Whole)
        return 1;
    if (row.cells.size() == 1)
        return Separator().trust;
    // A bracket is as often a note on the word as the start of its clue.
    return grid.cut == Cut::Pairs && row.cells[1].starts_with('(') ? 0.8 * trust : trust;
}

double valueOfNoEntry(const Row& row) {
    if (row.role == RowRole::Names)
        return row.cells.size() > 1 ? 1.5 : 0.7;
    return row.role == RowRole::Entry                                   ? 0
           : row.role == RowRole::Heading || row.role == RowRole::Title ? 0.45
                                                                        : 0.3;
}

} // namespace

ReadingScore::ReadingScore(const ListReading& reading, double trust) {
    const Sheet& sheet = reading.sheet;
    std::map<std::size_t, double> counts;
    std::vector<bool> counted(sheet.rows.size());
    const auto add = [&](std::size_t row, double value, std::string_view word) {
        const std::size_t place = sheet.rows[row].place;
        Line& line = m_lines[place];
        line.value += (value - line.value) / ++counts[place];
        line.words.append(word).append(word.empty() ? "" : "\n");
        counted[row] = true;
    };
    const auto valueOf = [&](const Row& row, const std::string& word) {
        return likenessToWord(word) * trustIn(row, sheet.grids[row.grid], trust);
    };
    for (std::size_t i = 0; i < reading.origins.size(); ++i) {
        const Row& row = sheet.rows[reading.origins[i].row];
        const std::string& word = reading.list.entries[i].word;
        add(reading.origins[i].row, valueOf(row, word) * cleannessOf(row.cell(reading.origins[i].column)),
            word);
    }
    for (const ListReading::Skip& skip : reading.skips)
        if (!skip.word.empty())
            add(skip.row,
                skip.cause == ListReading::Skip::Cause::Repeat
                    ? 0.5 * valueOf(sheet.rows[skip.row], skip.word)
                    : 0,
                "");
    for (std::size_t row = 0; row < sheet.rows.size(); ++row)
        if (!counted[row] && !counts.contains(sheet.rows[row].place))
            m_lines[sheet.rows[row].place].value = valueOfNoEntry(sheet.rows[row]);
}

double ReadingScore::valueAt(std::size_t place) const {
    const auto after = m_lines.upper_bound(place);
    return after == m_lines.begin() ? 0 : std::prev(after)->second.value;
}

double ReadingScore::leadOver(const ReadingScore& other) const {
    std::map<std::size_t, Line> all = m_lines;
    all.insert(other.m_lines.begin(), other.m_lines.end());
    double lead = 0;
    double differing = 0;
    for (const auto& line : all)
        if (const double gap = valueAt(line.first) - other.valueAt(line.first); std::abs(gap) > 0.001) {
            lead += gap;
            ++differing;
        }
    return lead / std::max(differing, 1.0);
}

bool ReadingScore::givesOtherWordsThan(const ReadingScore& other) const {
    const auto wordsIn = [](const ReadingScore& score) {
        std::string words;
        for (const auto& line : score.m_lines)
            words += line.second.words;
        return words;
    };
    return wordsIn(*this) != wordsIn(other);
}

} // namespace hangman
