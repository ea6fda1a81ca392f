#include "import/Cells.hpp"
#include "import/Headings.hpp"
#include "import/Share.hpp"
#include "import/layout/Roles.hpp"

#include <algorithm>
#include <utility>

namespace hangman {
namespace {

constexpr std::size_t widestTable = 100;

std::vector<std::string_view> cellsUnder(std::span<const Row> rows, std::size_t column) {
    std::vector<std::string_view> cells;
    for (const Row& row : rows)
        if (row.role == RowRole::Entry && !row.cell(column).empty())
            cells.push_back(row.cell(column));
    return cells;
}

// Whether a cell is a column name, judged by how it differs from the cells under it.
bool headsColumn(const Row& row, std::size_t column, std::span<const Row> below, const Languages& languages) {
    const std::string& head = row.cells[column];
    const std::vector<std::string_view> cells = cellsUnder(below, column);
    if (cells.empty() || !hasLetter(head))
        return false;
    const auto isKey = [](std::string_view cell) { return cell.find('_') != std::string_view::npos; };
    if (cells.size() >= 2 && row.cells.size() > 1 &&
        (shareOf(cells, hasLetter) == 0 ||
         (isKey(head) && !head.ends_with('_') && shareOf(cells, isKey) == 0) ||
         (shareOf(cells, isGrammarTag) > 0.8 && !isGrammarTag(head)) ||
         (shareOf(cells, isReference) > 0.8 && !isReference(head) && topicOf(head, languages))))
        return true;
    const auto isLanguage = [&](std::string_view cell) {
        return cell.size() > 3 && countWords(cell) == 1 && topicOf(cell, languages) == Topic::InLanguage;
    };
    if (isLanguage(head))
        return std::ranges::none_of(firstOf(cells, 5), isLanguage);
    if (isPlainWordHeading(head))
        return row.cells.size() <= 2 || isCapitalised(head) ||
               std::ranges::count(below, row.cells.size(),
                                  [](const Row& other) { return other.cells.size(); }) > 5;
    // Examples are "Meaning" over sentences, and "Spellings" over lower-case words.
    const auto topic = topicOf(head, languages);
    if (topic == Topic::Clue || topic == Topic::Example)
        return cells.size() >= 3 && shareOf(cells, isBrief) < 0.3;
    return topic == Topic::Word && row.cells.size() > 1 && cells.size() >= 3 && isCapitalised(head) &&
           shareOf(cells, isCapitalised) < 0.3 && !soundsLikeTitle(head);
}

class NameFinder {
public:
    NameFinder(Sheet& sheet, const Languages& languages)
        : m_sheet(sheet), m_languages(languages), m_current(sheet.grids.size()) {
        for (std::size_t grid = 0; grid < m_current.size(); ++grid)
            m_current[grid] = grid;
    }

    void find() {
        for (std::size_t i = 0; i < m_sheet.rows.size(); ++i) {
            Row& row = m_sheet.rows[i];
            std::size_t& grid = m_current[row.grid];
            const Cut cut = m_sheet.grids[grid].cut;
            if (row.role == RowRole::Heading) {
                followWidthOfSection(i + 1);
                m_sectionStart = i + 1;
                m_wideRows = 0;
            } else if (row.role == RowRole::Names ||
                       (row.role == RowRole::Entry && cut != Cut::Run && isNames(i, m_sheet.grids[grid]))) {
                row.role = RowRole::Names;
                // A short list may well start with the word "word".
                row.unclear =
                    row.cells.size() == 1 && !isCapitalised(row.cells[0]) && m_sheet.rows.size() < 50;
                grid = m_sheet.gridFor(cut, row.cells);
                if (m_wideRows++ == 0)
                    setAsideRowsAbove(i);
            } else if (row.role == RowRole::Entry && row.cells.size() > 1) {
                ++m_wideRows;
            }
            row.grid = grid;
        }
    }

private:
    // Each sheet of a workbook may have columns of its own, with no names to show it.
    void followWidthOfSection(std::size_t start) {
        constexpr std::size_t reach = 10;
        const std::vector<Row>& rows = m_sheet.rows;
        std::vector<std::size_t> widths;
        for (std::size_t i = start; i < rows.size() && widths.size() < reach &&
                                    rows[i].role == RowRole::Entry && rows[i].grid == rows[start].grid;
             ++i)
            widths.push_back(rows[i].cells.size());
        if (widths.size() < 3 || m_sheet.grids[rows[start].grid].cut != Cut::Tabs)
            return;
        const auto [least, most] = std::ranges::minmax(widths);
        const auto before = std::exchange(m_widths, {{least, most}});
        std::size_t& grid = m_current[rows[start].grid];
        if (before && (most < before->first || least > before->second)) {
            m_gridsByWidth.try_emplace(before->second, grid);
            const auto [known, isNew] = m_gridsByWidth.try_emplace(most, m_sheet.grids.size());
            if (isNew)
                m_sheet.grids.push_back({Cut::Tabs});
            grid = known->second;
        }
    }

    bool isNames(std::size_t index, const Grid& grid) {
        constexpr std::size_t reach = 10;
        constexpr std::size_t mostTries = 500;
        constexpr std::size_t rowsCompared = 30;
        const Row& row = m_sheet.rows[index];
        if (row.cells == grid.names)
            return row.cells.size() > 1;
        const bool onTop = m_wideRows == 0 && index - m_sectionStart < reach;
        const bool startsAfresh = index > 0 && (row.afterGap || m_sheet.rows[index - 1].cells.size() == 1);
        const bool mayBe =
            onTop || (grid.cut != Cut::Pairs &&
                      (startsAfresh || (index < reach && grid.names.empty() &&
                                        m_sheet.rows[index - 1].cells.size() != row.cells.size())));
        if (!mayBe || row.bulleted || row.cells.size() > widestTable || ++m_tries > mostTries)
            return false;
        if (namesColumns(row.cells, m_languages))
            return onTop || (index + 1 < m_sheet.rows.size() && !areSynonyms(row.cells));
        if (onTop && headsBlankColumns(index))
            return true;
        if (!onTop || (row.cells.size() == 1 && index > 0) ||
            !std::ranges::all_of(row.cells, [](const std::string& cell) { return countWords(cell) <= 3; }))
            return false;
        const std::span<const Row> below = firstOf(m_sheet.rows, index + 1 + rowsCompared).subspan(index + 1);
        for (std::size_t column = 0; column < row.cells.size(); ++column)
            if (headsColumn(row, column, below, m_languages))
                return true;
        return false;
    }

    // An example is "Look, Say, Cover, Write", with words under the first and nothing under the rest.
    bool headsBlankColumns(std::size_t index) const {
        const std::vector<std::string>& cells = m_sheet.rows[index].cells;
        const auto isHeading = [&](const std::string& cell) {
            return topicOf(cell, m_languages).has_value();
        };
        return cells.size() >= 3 && index + 1 < m_sheet.rows.size() &&
               m_sheet.rows[index + 1].cells.size() == 1 && shareOf(cells, isHeading) > 0.7;
    }

    // In the middle of a list, "Antwort, answer" is an entry and not a row of column names.
    bool areSynonyms(const std::vector<std::string>& cells) const {
        return std::ranges::all_of(
            cells, [&](const std::string& cell) { return topicOf(cell, m_languages) == Topic::Word; });
    }

    // A line or two over a table are its title. More may be a list of their own.
    void setAsideRowsAbove(std::size_t index) {
        for (std::size_t i = m_sectionStart; i < index && index - m_sectionStart <= 4; ++i)
            if (Row& row = m_sheet.rows[i];
                row.role == RowRole::Entry && !row.bulleted && m_sheet.grids[row.grid].cut != Cut::Run)
                row.role = countWords(textOf(row)) > 6 || endsSentence(row.cells.back()) ? RowRole::Prose
                                                                                         : RowRole::Heading;
    }

    Sheet& m_sheet;
    const Languages& m_languages;
    // For each grid that the reader made, this is the grid that its rows join.
    std::vector<std::size_t> m_current;
    // These are the least and greatest row widths of the last section.
    std::optional<std::pair<std::size_t, std::size_t>> m_widths;
    std::map<std::size_t, std::size_t> m_gridsByWidth;
    std::size_t m_sectionStart = 0;
    std::size_t m_wideRows = 0;
    std::size_t m_tries = 0;
};

} // namespace

void findColumnNames(Sheet& sheet, std::optional<Shape> shape, const Languages& languages) {
    const bool named = std::ranges::any_of(sheet.grids, [](const Grid& grid) { return !grid.names.empty(); });
    if ((!shape || shape == Shape::NamedColumns) && !named && sheet.kind != Sheet::Kind::FlashCards &&
        sheet.grids.front().roles.empty())
        NameFinder(sheet, languages).find();
    // These column names mark the game's own export.
    for (const Grid& grid : sheet.grids)
        if (sheet.kind == Sheet::Kind::Page && grid.names.size() >= 3 && grid.names[0] == "category" &&
            grid.names[1] == "word" && grid.names[2] == "clue")
            sheet.kind = Sheet::Kind::Exact;
}

} // namespace hangman
