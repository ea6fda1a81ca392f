#include "import/registers/RegisterTable.hpp"

#include "core/Entry.hpp"
#include "core/Text.hpp"
#include "import/Cells.hpp"
#include "import/Share.hpp"
#include "import/formats/Markup.hpp"
#include "import/formats/Separator.hpp"
#include "import/registers/PupilNames.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace hangman {
namespace {

using Term = RegisterTerms::Kind;
// For each part of a name, these are the columns that may hold it, keyed by the rank of their headings.
using Parts = std::map<NameColumn, std::multimap<std::size_t, std::size_t>>;

constexpr std::size_t widestRegister = 300;

// Picks the separator that most lines have, so that a stray tab does not decide.
char separatorOfRegister(std::string_view content) {
    constexpr std::size_t bytesLookedAt = 100'000;
    std::vector<std::string> lines;
    // HTML is removed first, so that an entity's semicolon is not counted as a separator.
    std::ranges::transform(text::split(content.substr(0, bytesLookedAt), '\n'), std::back_inserter(lines),
                           withoutHtml);
    const auto linesWith = [&](char separator) {
        return std::ranges::count_if(
            lines, [separator](std::string_view line) { return line.find(separator) != notFound; });
    };
    constexpr std::string_view separators = "\t;|,";
    return *std::ranges::max_element(separators, {}, linesWith);
}

Parts partsUnder(const std::vector<std::string>& headings, const RegisterTerms& terms) {
    Parts parts;
    for (std::size_t column = 0; column < headings.size(); ++column)
        if (const auto heading = terms.heading(headings[column]))
            parts[heading->column].emplace(heading->rank, column);
    return parts;
}

// A name can look like a heading, so among names it takes two headings in one row.
bool isRowOfHeadings(const std::vector<std::string>& cells, const RegisterTable& above,
                     const RegisterTerms& terms) {
    constexpr std::size_t mostTitles = 6;
    const std::size_t parts = partsUnder(cells, terms).size();
    if (parts != 1)
        return parts > 1;
    const auto any = [&](Term kind) {
        return std::ranges::any_of(cells, [&](const std::string& cell) { return terms.is(kind, cell); });
    };
    if (cells == above.headings || any(Term::OtherHeading))
        return true;
    return above.headings.empty() &&
           (above.rows.empty() ? cells.size() != 2 || !any(Term::HeadingThatIsName)
                               : above.rows.size() <= mostTitles && !any(Term::HeadingThatIsName));
}

// In "Lee, Mia" the comma is part of one name. In "Mia Lee, nut allergy" it is not.
bool isSurnameAndFirstName(const RegisterRow& row, const RegisterTerms& terms) {
    const std::vector<std::string_view> words = wordsOf(row.cell(0));
    return row.cells.size() == 2 && !words.empty() &&
           couldBeName(row.cells[1].substr(0, row.cells[1].find('('))) &&
           isCapitalised(row.cells[1]) >= isCapitalised(row.cells[0]) &&
           (words.size() == 1 || isShouted(row.cells[0]) || terms.is(Term::Particle, words.front()));
}

void rejoinTypedNames(RegisterTable& table, const RegisterTerms& terms) {
    std::vector<RegisterRow*> cut;
    for (RegisterRow& row : table.rows)
        if (row.cells.size() > 1)
            cut.push_back(&row);
    const auto isOneName = [&](const RegisterRow* row) { return isSurnameAndFirstName(*row, terms); };
    const bool habit = shareOf(cut, isOneName) > 0.6;
    for (RegisterRow* row : cut)
        if (table.headings.size() <= 1 && (habit || isOneName(row)))
            row->cells = {text::join(row->cells, ", ")};
}

NameColumns inOrderOfName(Parts parts) {
    // Beside a first name, "Name" is the surname, and the other way round.
    if (auto whole = parts.extract(NameColumn::Whole); whole && parts.size() < 2)
        parts[parts.contains(NameColumn::First) ? NameColumn::Surname : NameColumn::First] = whole.mapped();
    NameColumns columns;
    for (const auto& part : parts)
        std::ranges::transform(part.second, std::back_inserter(columns.emplace_back()),
                               [](const auto& ranked) { return ranked.second; });
    return columns;
}

std::vector<std::string_view> cellsIn(std::span<const RegisterRow> rows, std::size_t column) {
    std::vector<std::string_view> cells;
    for (const RegisterRow& row : rows)
        if (!row.cell(column).empty())
            cells.push_back(row.cell(column));
    return cells;
}

std::size_t widthOf(const RegisterTable& table) {
    std::size_t width = 0;
    for (const RegisterRow& row : table.rows)
        width = std::max(width, row.cells.size());
    return width;
}

// Numbers, addresses, dates and single letters are plainly not names.
bool couldHoldNames(const std::vector<std::string_view>& cells) {
    return shareOf(cells, [](std::string_view cell) {
               cell = cell.substr(0, cell.find_first_of("(["));
               return couldBeName(cell) && countLetters(cell) > 1 &&
                      (!text::hasDigit(cell) || cell.find(' ') != notFound);
           }) >= 0.5;
}

bool startsWithUnknownHeadings(const RegisterTable& table, const RegisterTerms& terms) {
    const RegisterRow& first = table.rows.front();
    for (std::size_t column = 0; column < first.cells.size() && first.cells.size() > 1; ++column) {
        const std::vector<std::string_view> below = cellsIn(std::span(table.rows).subspan(1), column);
        if (terms.is(Term::OtherHeading, first.cells[column]) ||
            (couldHoldNames({first.cells[column]}) && !below.empty() && !couldHoldNames(below)))
            return true;
    }
    return false;
}

// A register may stand in blocks side by side. This returns their width, or 0 if there is only one.
std::size_t widthOfBlocks(const Parts& parts, const RegisterTable& table) {
    for (const auto& [part, columns] : parts)
        if (columns.size() > 1 && columns.begin()->first == std::next(columns.begin())->first)
            return std::next(columns.begin())->second - columns.begin()->second;
    if (!table.headings.empty() || parts.size() != 2)
        return 0;
    const auto [left, right] =
        std::minmax(parts.begin()->second.begin()->second, parts.rbegin()->second.begin()->second);
    const auto holdsWholeNames = [&](std::size_t column) {
        return shareOf(cellsIn(table.rows, column),
                       [](std::string_view cell) { return countWords(cell) > 1; }) > 0.9;
    };
    return parts.contains(NameColumn::Whole) && holdsWholeNames(left) && holdsWholeNames(right) ? right - left
                                                                                                : 0;
}

void stackBlocks(RegisterTable& table, Parts& parts, std::size_t width) {
    std::size_t first = SIZE_MAX;
    for (const auto& part : parts)
        first = std::min(first, part.second.begin()->second);
    std::erase_if(parts, [&](const auto& part) { return part.second.begin()->second >= first + width; });
    for (auto& part : parts)
        std::erase_if(part.second, [&](const auto& column) { return column.second >= first + width; });
    for (const RegisterRow& row : std::vector(table.rows))
        for (std::size_t start = width; start + first < row.cells.size(); start += width)
            table.rows.push_back(
                {row.line, {row.cells.begin() + static_cast<std::ptrdiff_t>(start), row.cells.end()}});
}

} // namespace

Error tooManyPupils() {
    return Error(trn("it has more than {count} name", "it has more than {count} names", mostPupils));
}

std::string RegisterRow::text() const {
    return text::tidy(text::join(cells, " "));
}

std::vector<RegisterTable> tablesOfRegister(std::string_view content, const RegisterTerms& terms) {
    constexpr std::size_t fewestInARun = 4;
    const char separator = separatorOfRegister(content);
    std::vector<RegisterTable> tables(1);
    std::size_t rows = 0;
    std::string_view rest = content;
    for (std::size_t line = 1; !rest.empty(); ++line) {
        RegisterRow row{line, takeFields(rest, separator)};
        row.cells.resize(std::min(row.cells.size(), rows == 0 ? mostPupils + 1 : widestRegister));
        for (std::string& cell : row.cells)
            cell = text::tidy(withoutHtml(std::string_view(cell).substr(bulletLength(cell))));
        while (!row.cells.empty() && row.cells.back().empty())
            row.cells.pop_back();
        if (!hasLetter(row.text()) || row.cells.front().starts_with("sep="))
            continue;
        if (++rows > 2 * mostPupils)
            throw tooManyPupils();
        if (row.cells.front().starts_with("# "))
            tables.emplace_back();
        if (isRowOfHeadings(row.cells, tables.back(), terms))
            tables.push_back({std::move(row.cells)});
        else
            tables.back().rows.push_back(std::move(row));
    }
    if (std::vector<RegisterRow>& only = tables.back().rows;
        rows == 1 && only.size() == 1 && only.front().cells.size() >= fewestInARun)
        for (const RegisterRow run = std::exchange(only, {}).front(); const std::string& name : run.cells)
            only.push_back({run.line, {name}});
    // A person leaves a space after a comma, and a program does not.
    if (separator == ',' && content.find(", ") != notFound)
        for (RegisterTable& table : tables)
            rejoinTypedNames(table, terms);
    return tables;
}

NameColumns nameColumnsOf(RegisterTable& table, const std::vector<NameColumn>& chosen,
                          const RegisterTerms& terms) {
    if (table.rows.empty())
        return {};
    const bool unknownHeadings = table.headings.empty() && startsWithUnknownHeadings(table, terms);
    Parts parts;
    for (std::size_t column = 0; column < chosen.size(); ++column)
        if (chosen[column] != NameColumn::Ignored)
            parts[chosen[column]].emplace(0, column);
    if (!chosen.empty() && unknownHeadings)
        table.rows.erase(table.rows.begin());
    if (chosen.empty())
        parts = partsUnder(table.headings, terms);
    if (const std::size_t width = widthOfBlocks(parts, table); width > 0)
        stackBlocks(table, parts, width);
    if (!chosen.empty() || !table.headings.empty())
        return inOrderOfName(parts);
    // A column that few rows fill holds notes.
    std::vector<std::size_t> likely;
    for (std::size_t column = 0; column < widthOf(table); ++column)
        if (const auto cells = cellsIn(table.rows, column);
            widthOf(table) == 1 || (couldHoldNames(cells) && cells.size() * 3 > table.rows.size()))
            likely.push_back(column);
    return likely.size() == 1 && !unknownHeadings ? NameColumns{likely} : NameColumns();
}

std::string nameIn(const RegisterRow& row, const NameColumns& columns) {
    std::vector<std::string> parts;
    for (const std::vector<std::size_t>& choices : columns)
        if (const auto filled =
                std::ranges::find_if(choices, [&](std::size_t column) { return !row.cell(column).empty(); });
            filled != choices.end()) {
            const std::string_view cell = row.cell(*filled);
            parts.emplace_back(
                text::trim(cell.substr(0, columns.size() > 1 ? cell.find_first_of(",(") : notFound)));
        }
    return text::join(parts, " ");
}

std::vector<std::string> firstCellsOf(const RegisterTable& table) {
    constexpr std::size_t shown = 3;
    std::vector<std::string> columns;
    for (std::size_t column = 0; column < widthOf(table); ++column) {
        const std::vector<std::string_view> cells = cellsIn(table.rows, column);
        columns.push_back(text::join(
            {cells.begin(), cells.begin() + static_cast<std::ptrdiff_t>(std::min(shown, cells.size()))},
            " · "));
    }
    return columns;
}

} // namespace hangman
