#include "import/Doubts.hpp"

#include "core/Text.hpp"
#include "import/Cells.hpp"
#include "import/Headings.hpp"
#include "import/Share.hpp"
#include "import/formats/LikelySeparators.hpp"

#include <algorithm>

namespace hangman {
namespace {

using About = Doubt::About;

// A long list is judged by this many entries, spread evenly through it.
constexpr std::size_t entriesExamined = 2000;

Arguments quoting(std::string_view text) {
    return {{"text", text::shortened(text, 40)}};
}

Doubt mayBeNoWord(std::string_view word) {
    return {About::Shape, tr("“{text}” may not be a word to guess", quoting(word))};
}

// A few faults in a long list cost less than checking it would.
bool areTooMany(std::size_t faults, std::size_t entries) {
    return faults * 100 > entries;
}

std::optional<Doubt> unclearColumns(const ListReading& reading) {
    const std::vector<std::size_t> counts = entriesPerGrid(reading.sheet);
    for (std::size_t i = 0; i < counts.size(); ++i)
        if (reading.sheet.grids[i].unclear && counts[i] > 0)
            return Doubt{About::Columns, tr("it is not clear which columns hold the words")};
    return std::nullopt;
}

std::optional<Doubt> unclearRow(const ListReading& reading) {
    const std::vector<Row>& rows = reading.sheet.rows;
    const auto row = std::ranges::find_if(rows, [](const Row& one) {
        return one.unclear && one.role != RowRole::Entry && one.role != RowRole::LeftOut;
    });
    if (row == rows.end())
        return std::nullopt;
    return Doubt{About::Shape, tr("“{text}” is left out, but may be a word", quoting(textOf(*row)))};
}

std::optional<Doubt> oddEntry(const ListReading& reading) {
    const std::vector<Entry>& entries = reading.list.entries;
    std::vector<std::size_t> sample;
    for (std::size_t i = 0; i < entries.size(); i += 1 + entries.size() / entriesExamined)
        sample.push_back(i);
    const bool terse =
        shareOf(sample, [&](std::size_t i) { return countWords(entries[i].word) == 1; }) >= 0.6;
    const auto rowOf = [&](std::size_t i) -> const Row& {
        return reading.sheet.rows[reading.origins[i].row];
    };
    const bool bulleted = shareOf(sample, [&](std::size_t i) { return rowOf(i).bulleted; }) >= 0.7;
    const bool clued = shareOf(sample, [&](std::size_t i) { return !entries[i].clue.empty(); }) >= 0.8;
    const auto isOdd = [&](std::size_t i) {
        const Entry& entry = entries[i];
        const Row& row = rowOf(i);
        const Grid& grid = reading.sheet.grids[row.grid];
        const bool marked = likenessToWord(entry.word) < 0.3 && entry.word.find(',') == notFound;
        if (reading.sheet.kind != Sheet::Kind::Page || grid.cut == Cut::MarkdownTable)
            return marked;
        if (soundsLikeTitle(entry.word) || (bulleted && !row.bulleted && grid.cut != Cut::Run) ||
            row.cell(1).starts_with("[\""))
            return true;
        // A phrase is trusted if it has a clue like the rest, or stands in a named column.
        if (row.cells.size() > 1 && (clued || !grid.names.empty()))
            return marked || countWords(entry.word) > 8;
        return likenessToWord(entry.word) < wordlike || (entry.word.ends_with('.') && !isBrief(entry.word)) ||
               (clued && isCapitalised(entry.word)) || (terse && !isBrief(entry.word));
    };
    std::vector<std::size_t> odd;
    std::ranges::copy_if(sample, std::back_inserter(odd), isOdd);
    if (odd.empty() || (odd.front() > 0 && !areTooMany(odd.size(), sample.size())))
        return std::nullopt;
    return mayBeNoWord(entries[odd.front()].word);
}

bool isLonePhrase(const Entry& entry, const std::vector<Entry>& entries) {
    const auto isPhrase = [](const Entry& one) { return one.clue.empty() && countWords(one.word) > 1; };
    return isPhrase(entry) && shareOf(firstOf(entries, entriesExamined), isPhrase) < 0.3;
}

// A greeting under a list looks like a phrase, and under a table it may be cut at its commas like a row.
std::optional<Doubt> oddLastEntry(const ListReading& reading) {
    const Entry& entry = reading.list.entries.back();
    const Row& last = reading.sheet.rows[reading.origins.back().row];
    const Cut cut = reading.sheet.grids[last.grid].cut;
    if (reading.sheet.kind != Sheet::Kind::Page || last.bulleted || cut == Cut::Run)
        return std::nullopt;
    if ((last.afterGap && cut == Cut::Commas && endsSentence(last.cells.back())) ||
        (isCapitalised(entry.word) && isLonePhrase(entry, reading.list.entries)))
        return mayBeNoWord(entry.word);
    return std::nullopt;
}

// A few words whose clues are short lists may be categories with their words.
std::optional<Doubt> listsForClues(const ListReading& reading) {
    constexpr std::size_t mostCategories = 10;
    const std::vector<Entry>& entries = reading.list.entries;
    if (reading.sheet.kind != Sheet::Kind::Page || entries.size() > mostCategories ||
        shareOf(entries, [](const Entry& entry) { return !runOfWords(entry.clue, 2).empty(); }) < 0.7)
        return std::nullopt;
    return mayBeNoWord(entries.front().word);
}

// A title or a column's name that was not recognised often differs from the entries under it.
std::optional<Doubt> oddFirstEntry(const ListReading& reading) {
    constexpr std::size_t reach = 200;
    const std::vector<Entry>& entries = reading.list.entries;
    const Row& row = reading.sheet.rows[reading.origins.front().row];
    if (entries.size() < 4 || reading.sheet.kind != Sheet::Kind::Page || row.bulleted ||
        !reading.sheet.grids[row.grid].names.empty())
        return std::nullopt;
    const auto rest = firstOf(entries, reach + 1).subspan(1);
    const auto isAlone = [&](const auto& has) { return has(entries.front()) && shareOf(rest, has) < 0.05; };
    const auto afterGap = [&](const ListReading::Origin& origin) {
        return reading.sheet.rows[origin.row].afterGap;
    };
    const bool setOff = row.cells.size() == 1 && afterGap(reading.origins[1]) &&
                        shareOf(std::span(reading.origins).subspan(1, rest.size()), afterGap) < 0.9;
    if (setOff || (isCapitalised(entries.front().word) && isLonePhrase(entries.front(), entries)) ||
        isAlone([](const Entry& entry) { return isCapitalised(entry.word); }) ||
        isAlone([](const Entry& entry) { return isShouted(entry.word); }) ||
        isAlone([](const Entry& entry) { return entry.clue.empty(); }) ||
        isAlone([](const Entry& entry) { return !entry.clue.empty() && isBrief(entry.clue); }))
        return mayBeNoWord(entries.front().word);
    return std::nullopt;
}

// A label such as "Example" is read as a word that comes again and again.
std::optional<Doubt> repeatedLabel(const ListReading& reading) {
    std::map<std::string_view, std::size_t> repeats;
    for (const ListReading::Skip& skip : reading.skips)
        if (skip.cause == ListReading::Skip::Cause::Repeat && ++repeats[skip.word] >= 2 &&
            repeats[skip.word] * (repeats[skip.word] < 5 ? 6 : 20) > reading.list.entries.size())
            return mayBeNoWord(skip.word);
    return std::nullopt;
}

std::optional<Doubt> muchLeftOut(const ListReading& reading) {
    const auto unplayable = std::ranges::count_if(reading.skips, [](const ListReading::Skip& skip) {
        return skip.cause == ListReading::Skip::Cause::Unplayable && countLetters(skip.word) > 1;
    });
    const auto remarks = std::ranges::count(reading.sheet.rows, RowRole::Prose, &Row::role);
    if (unplayable * 20 > std::ssize(reading.list.entries) ||
        remarks > std::max<std::ptrdiff_t>(4, std::ssize(reading.list.entries) / 4))
        return Doubt{About::Shape, tr("much of the text is left out")};
    return std::nullopt;
}

// A workbook's other sheets may hold marks or names, unless they have the same headings.
std::optional<Doubt> unlikeSheets(const ListReading& reading) {
    const Sheet& sheet = reading.sheet;
    if (reading.kind != TextKind::Workbook || reading.source.find("\n# ") == notFound)
        return std::nullopt;
    const std::size_t first = sheet.rows[reading.origins.front().row].grid;
    const auto inFirst = [&](const ListReading::Origin& origin) {
        return sheet.rows[origin.row].grid == first;
    };
    const std::vector<std::string> categories = categoriesOf(reading.list);
    if (categories.size() < 2 || std::ranges::all_of(categories, soundsLikeTitle) ||
        (!sheet.grids[first].names.empty() && std::ranges::all_of(reading.origins, inFirst) &&
         reading.skips.empty() &&
         std::ranges::count(sheet.rows, RowRole::Names, &Row::role) >= std::ssize(categories)))
        return std::nullopt;
    return Doubt{About::Shape, tr("some of its sheets may not hold words")};
}

// A program that reads UTF-8 as Windows-1252 turns "é" into "Ã©", and other letters into such pairs.
std::optional<Doubt> garbledLetters(const ListReading& reading) {
    for (const std::string_view lead : {"Ã", "Å", "Ä", "Ð"})
        if (const auto at = reading.source.find(std::string(lead) + '\xC2'); at != notFound)
            if (const std::string pair = reading.source.substr(at, 4);
                !pair.ends_with("»") && !pair.ends_with("\u00A0"))
                return Doubt{About::Letters,
                             tr("another program has garbled some letters, as in “{text}”", quoting(pair))};
    return std::nullopt;
}

} // namespace

std::optional<Doubt> doubtAbout(const ListReading& reading) {
    if (reading.list.entries.empty())
        return std::nullopt;
    for (const auto find : {garbledLetters, unclearColumns, oddEntry, oddFirstEntry, oddLastEntry,
                            listsForClues, unclearRow, repeatedLabel, muchLeftOut, unlikeSheets})
        if (auto doubt = find(reading))
            return doubt;
    return std::nullopt;
}

} // namespace hangman
