#include "core/Text.hpp"
#include "import/Cells.hpp"
#include "import/Headings.hpp"
#include "import/Share.hpp"
#include "import/layout/Roles.hpp"

#include <algorithm>

namespace hangman {
namespace {

bool isLone(const Row& row) {
    return row.cells.size() == 1 || std::ranges::count_if(row.cells, hasLetter) <= 1;
}

std::string_view leadOf(const Row& row) {
    const auto found = std::ranges::find_if(row.cells, hasLetter);
    return found == row.cells.end() ? row.cells[0] : *found;
}

// The share of a grid's rows that have each trait.
struct RowTraits {
    explicit RowTraits(const Sample& sample)
        : rows(sample.size()), bulleted(shareOf(sample, [](const Row* row) { return row->bulleted; })),
          wide(shareOf(sample, [](const Row* row) { return !isLone(*row); })),
          brief(shareOf(sample, [](const Row* row) { return countWords(leadOf(*row)) <= 3; })),
          capitalised(shareOf(sample, [](const Row* row) { return isCapitalised(leadOf(*row)); })),
          shouted(shareOf(sample, [](const Row* row) { return isShouted(leadOf(*row)); })),
          afterGap(shareOf(sample, [](const Row* row) { return row->afterGap; })) {}

    bool numbered() const { return bulleted >= 0.4 && bulleted * static_cast<double>(rows) > 1.5; }

    std::size_t rows;
    double bulleted;
    double wide;
    double brief;
    double capitalised;
    double shouted;
    double afterGap;
};

struct Neighbours {
    bool onTop; // No entry comes before the row.
    const Row* next;
};

bool readsAsSentence(std::string_view line) {
    const std::size_t words = countWords(line);
    return words > 7 || (words >= 3 && endsSentence(line)) ||
           (words > 4 && line.find(',') != std::string_view::npos);
}

// Whether a line is a blank to fill in ("Name: ______"), a date or an address.
bool isBlankDateOrUrl(std::string_view line) {
    return line.find("___") != std::string_view::npos || line.find("....") != std::string_view::npos ||
           line.find("://") != std::string_view::npos || soundsLikeDate(line);
}

RowRole roleOfOutsider(const Row& row) {
    const std::string line = textOf(row);
    return isBlankDateOrUrl(line) || readsAsSentence(line) ? RowRole::Prose : RowRole::Heading;
}

// Whether a row differs too much from the rest of a simple list to be an entry.
bool standsOutOfList(const Row& row, const RowTraits& traits, Neighbours around) {
    const std::string_view lead = leadOf(row);
    const bool leadsGroup =
        around.next != nullptr && (around.onTop || (row.afterGap && traits.afterGap < 0.4));
    const bool oneWord = lead.find(' ') == std::string_view::npos;
    if (oneWord && !leadsGroup)
        return false;
    if (traits.brief >= 0.7 && traits.rows > 2 &&
        (readsAsSentence(lead) || (isBlankDateOrUrl(lead) && !oneWord)))
        return true;
    if (soundsLikeTitle(lead) && around.next != nullptr && (leadsGroup || text::hasDigit(lead)))
        return true;
    if (!leadsGroup)
        return false;
    const bool setOff = around.next->afterGap && traits.afterGap < 0.4;
    const bool inGroups = traits.afterGap > 0 && !around.next->afterGap && traits.rows >= 6;
    const bool otherCase =
        (isShouted(lead) && traits.shouted < 0.35) ||
        (isCapitalised(lead) && traits.capitalised < 0.35 && !isCapitalised(leadOf(*around.next)));
    return (otherCase && (inGroups || setOff)) ||
           (around.onTop && traits.brief >= 0.7 && traits.rows > 2 && countWords(lead) >= (setOff ? 3U : 5U));
}

// Whether a one-cell row differs too much from rows of several cells to be an entry.
bool standsOutOfTable(const Row& row, const RowTraits& traits, Neighbours around) {
    const std::string_view lead = leadOf(row);
    if (soundsLikeTitle(lead) || text::hasDigit(lead) || readsAsSentence(lead) || isBlankDateOrUrl(lead) ||
        (isShouted(lead) && traits.shouted < 0.35))
        return true;
    const bool otherCase = isCapitalised(lead) && traits.capitalised < 0.35;
    if (around.onTop)
        return countWords(lead) >= 3 || (around.next != nullptr && around.next->afterGap) || otherCase ||
               (isCapitalised(lead) && traits.wide > 0.8 && traits.afterGap > 0);
    if (around.next == nullptr)
        return row.afterGap && traits.afterGap < 0.4;
    return !isLone(*around.next) && (row.afterGap || (otherCase && traits.wide > 0.85));
}

RowRole roleOf(const Row& row, const Grid& grid, const RowTraits& traits, Neighbours around) {
    const bool lone = isLone(row);
    if (row.cells.size() == 1 && row.cells[0].ends_with(':'))
        return countWords(row.cells[0]) > 6 ? RowRole::Prose : RowRole::Heading;
    if (grid.cut == Cut::Run || row.bulleted)
        return RowRole::Entry;
    if (row.cells.back().ends_with("___") &&
        (row.cells.size() == 1 ? row.cells[0].find(':') != notFound
                               : grid.cut == Cut::Pairs && traits.wide < 0.6))
        return RowRole::Prose;
    if (!hasLetter(leadOf(row)))
        return around.onTop && row.cells.size() == 1 && around.next != nullptr ? RowRole::Comment
                                                                               : RowRole::Entry;
    // In a numbered list, a short unnumbered row in the middle is still an entry.
    if (traits.numbered() &&
        (around.onTop || row.afterGap || !isBrief(textOf(row)) || soundsLikeTitle(textOf(row))) &&
        (lone || traits.wide < 0.5 || around.onTop))
        return roleOfOutsider(row);
    if (traits.numbered() && around.next != nullptr && around.next->bulleted && isCapitalised(leadOf(row)) &&
        traits.capitalised < 0.35)
        return RowRole::Heading;
    bool outsider = false;
    if (lone)
        outsider = traits.wide >= 0.6 && row.cells.size() == 1 ? standsOutOfTable(row, traits, around)
                                                               : standsOutOfList(row, traits, around);
    else if (grid.cut == Cut::Pairs && (around.onTop || traits.wide < 0.3))
        outsider = isBlankDateOrUrl(textOf(row))
                       ? traits.wide < 0.6 || isBlankDateOrUrl(row.cells[0])
                       : soundsLikeTitle(row.cells[0]) &&
                             (traits.wide < 0.6 || (around.next != nullptr && around.next->afterGap));
    return outsider ? roleOfOutsider(row) : RowRole::Entry;
}

// A line on top of a list is the usual place for a title, and a line with no clue among clues for a heading.
bool couldBeEntry(const Row& row, const RowTraits& traits, bool onTop) {
    const std::string line = textOf(row);
    return countWords(line) <= (onTop ? 1U : 2U) && likenessToWord(line) >= wordlike &&
           !soundsLikeTitle(line) && traits.wide < 0.6 && !isShouted(line);
}

// If a document's words are in tables, the text between the tables is only commentary.
void setAsideWhatIsAroundTables(Sheet& sheet, const Languages& languages) {
    const std::vector<std::size_t> counts = entriesPerGrid(sheet);
    const auto namesWords = [&](const Grid& grid) {
        return std::ranges::any_of(grid.names, [&](const std::string& name) {
            const auto topic = topicOf(name, languages);
            return topic == Topic::Word || topic == Topic::InLanguage;
        });
    };
    std::size_t inTables = 0;
    std::size_t inWordTables = 0;
    std::size_t all = 0;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        all += counts[i];
        inTables += sheet.grids[i].cut == Cut::MarkdownTable ? counts[i] : 0;
        inWordTables +=
            sheet.grids[i].cut == Cut::MarkdownTable && namesWords(sheet.grids[i]) ? counts[i] : 0;
    }
    if (inTables * 3 < all || inTables == 0)
        return;
    std::vector<bool> kept;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const Grid& grid = sheet.grids[i];
        kept.push_back(grid.cut == Cut::Run || (grid.cut == Cut::MarkdownTable &&
                                                (namesWords(grid) || counts[i] * 4 > inWordTables)));
    }
    for (Row& row : sheet.rows)
        if (row.role == RowRole::Entry && !kept[row.grid])
            row.role = RowRole::Prose;
}

// Among lists of single words, a section of sentences is advice or dictation.
void setAsideWordySections(Sheet& sheet) {
    const auto isHeading = [](const Row& row) { return row.role == RowRole::Heading; };
    const auto meanWords = [](std::span<Row> rows) {
        double words = 0;
        double entries = 0;
        for (const Row& row : firstOf(rows, 20))
            if (row.role == RowRole::Entry) {
                words += static_cast<double>(countWords(leadOf(row)));
                ++entries;
            }
        return entries == 0 ? 0 : words / entries;
    };
    std::vector<std::span<Row>> wordy;
    std::size_t terseRows = 0;
    for (auto start = sheet.rows.begin(); start != sheet.rows.end();) {
        const std::span section(start, std::find_if(start + 1, sheet.rows.end(), isHeading));
        start += std::ssize(section);
        const double mean = meanWords(section);
        terseRows += mean > 0 && mean <= 1.3 ? section.size() : 0;
        if (mean >= 3.3)
            wordy.push_back(section);
    }
    if (terseRows * 2 > sheet.rows.size())
        for (const std::span<Row> section : wordy)
            for (Row& row : section)
                if (row.role == RowRole::Entry && isLone(row)) {
                    row.role = RowRole::Prose;
                    row.unclear = likenessToWord(leadOf(row)) >= wordlike;
                }
}

// The first heading is the title if another follows at once, or if none follows at all.
void chooseTitle(Sheet& sheet) {
    const auto isHeading = [&](const Row& row) {
        return row.role == RowRole::Heading && sheet.grids[row.grid].cut != Cut::Run;
    };
    const auto start = std::ranges::find_if(
        sheet.rows, [](const Row& row) { return row.role == RowRole::Entry || row.role == RowRole::Names; });
    const auto first = std::find_if(sheet.rows.begin(), start, isHeading);
    if (first == start)
        return;
    const bool later = std::any_of(start, sheet.rows.end(), isHeading);
    if (later && std::none_of(first + 1, start, isHeading))
        return;
    sheet.title = textOf(*first);
    if (sheet.title.ends_with(':'))
        sheet.title.pop_back();
    for (auto row = first; row != (later ? first + 1 : start); ++row)
        if (isHeading(*row))
            row->role = RowRole::Title;
}

} // namespace

void giveRowsRoles(Sheet& sheet, std::optional<Shape> shape, const Languages& languages) {
    if (sheet.kind != Sheet::Kind::Page)
        return;
    if (!shape)
        setAsideWhatIsAroundTables(sheet, languages);
    std::vector<RowTraits> traits;
    for (const Sample& sample : samplesOf(sheet))
        traits.emplace_back(sample);
    const bool runs =
        shareOf(sheet.rows, [&](const Row& row) { return sheet.grids[row.grid].cut == Cut::Run; }) > 0.75;
    const std::size_t mostRows = std::ranges::max(traits, {}, &RowTraits::rows).rows;
    bool onTop = true;
    for (auto row = sheet.rows.begin(); row != sheet.rows.end(); ++row) {
        const Grid& grid = sheet.grids[row->grid];
        if (row->role != RowRole::Entry || grid.cut == Cut::MarkdownTable)
            continue;
        const Row* next = row + 1 == sheet.rows.end() ? nullptr : &*(row + 1);
        // A stray line beside another grid has nothing of its own kind to be compared with.
        const bool minor = grid.cut != Cut::Run && (runs || traits[row->grid].rows * 2 <= mostRows);
        const bool leads = next != nullptr && next->grid != row->grid && next->role != RowRole::Heading;
        const bool stray =
            minor && row->cells.size() == 1 && !row->bulleted && (leads || readsAsSentence(row->cells[0]));
        RowRole role = stray ? roleOfOutsider(*row) : roleOf(*row, grid, traits[row->grid], {onTop, next});
        // A long line straight under a heading is its subtitle.
        if (role == RowRole::Heading && row != sheet.rows.begin() && (row - 1)->role == RowRole::Heading &&
            countWords(textOf(*row)) > 4)
            role = RowRole::Prose;
        row->unclear = role != RowRole::Entry && !traits[row->grid].numbered() &&
                       couldBeEntry(*row, traits[row->grid], onTop);
        // Even when the user says that each line is an entry, titles are still recognised.
        if (shape != Shape::Lines || (onTop && role == RowRole::Heading) || row->cells[0].ends_with(':'))
            row->role = role;
        onTop = onTop && row->role != RowRole::Entry;
    }
    if (!shape)
        setAsideWordySections(sheet);
    chooseTitle(sheet);
}

} // namespace hangman
