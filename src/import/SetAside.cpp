#include "import/SetAside.hpp"

#include "core/Text.hpp"
#include "import/formats/Markup.hpp"

#include <algorithm>
#include <unordered_set>

namespace hangman {
namespace {

// Splits a text into its runs of letters and digits.
std::vector<std::string> runsIn(std::string_view text) {
    std::vector<std::string> runs(1);
    for (const char32_t character : text::decode(text::tidy(text)))
        if (text::isLetter(character) || text::isDigit(character) || text::isMark(character))
            runs.back() += text::encode(character);
        else if (!runs.back().empty())
            runs.emplace_back();
    std::erase(runs, "");
    return runs;
}

class SetAsideFinder {
public:
    explicit SetAsideFinder(const ListReading& reading)
        : m_reading(reading), m_lines(text::split(reading.source, '\n')) {
        for (const Entry& entry : reading.list.entries)
            for (const std::string* part : {&entry.word, &entry.clue, &entry.category, &entry.say})
                markExplained(*part);
    }

    std::vector<SetAside> find() {
        const std::vector<Row>& rows = m_reading.sheet.rows;
        auto skip = m_reading.skips.begin();
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (rows[i].role != RowRole::Entry) {
                add(rows[i], textOf(rows[i]), describe(rows[i].role));
            } else if (const auto whole = m_reading.skippedRows.find(i);
                       whole != m_reading.skippedRows.end()) {
                add(rows[i], textOf(rows[i]), whole->second);
            } else {
                for (; skip != m_reading.skips.end() && skip->row <= i; ++skip)
                    if (skip->row == i)
                        add(rows[i], skip->word, skip->reason);
                addIgnoredCells(rows[i]);
            }
        }
        for (std::size_t line = 0; line < m_lines.size(); ++line)
            addWhatIsLeft(line);
        std::ranges::stable_sort(m_setAside, {}, &SetAside::line);
        return std::move(m_setAside);
    }

private:
    void markExplained(std::string_view text) {
        for (std::string& run : runsIn(text))
            m_explained.insert(std::move(run));
    }

    // The rows of JSON and XML have no line of their own, so it is looked for from the last one found.
    std::size_t lineOf(const Row& row) {
        constexpr std::size_t reach = 2000;
        if (m_reading.sheet.places == Sheet::Places::Lines)
            return row.place;
        for (std::size_t line = m_lastFound; line < std::min(m_lines.size(), m_lastFound + reach); ++line)
            if (m_lines[line].substr(0, reach).find(row.cells.front()) != notFound)
                return (m_lastFound = line) + 1;
        return m_lastFound + 1;
    }

    void add(const Row& row, std::string text, Phrase reason) {
        markExplained(text);
        if (!text.empty())
            m_setAside.push_back({lineOf(row), std::move(text), std::move(reason)});
    }

    void addIgnoredCells(const Row& row) {
        const ColumnRoles& roles = m_reading.sheet.grids[row.grid].roles;
        for (std::size_t column = 0; column < row.cells.size(); ++column)
            if (column >= roles.size() || roles[column] == ColumnRole::Ignored)
                add(row, text::tidy(row.cells[column]), tr("its column is ignored"));
    }

    // What is left is numbering, markup, a note on a word, or a part of the file's format.
    void addWhatIsLeft(std::size_t line) {
        std::vector<std::string> runs =
            runsIn(m_reading.sheet.format == "KVTML" ? withoutHtml(m_lines[line]) : m_lines[line]);
        std::erase_if(runs, [&](const std::string& run) { return m_explained.contains(run); });
        if (!runs.empty())
            m_setAside.push_back(
                {line + 1, text::join(runs, " "), tr("it is not a word, a clue or a category")});
    }

    const ListReading& m_reading;
    std::vector<std::string_view> m_lines;
    std::unordered_set<std::string> m_explained;
    std::vector<SetAside> m_setAside;
    std::size_t m_lastFound = 0;
};

} // namespace

std::vector<SetAside> textSetAside(const ListReading& reading) {
    return SetAsideFinder(reading).find();
}

} // namespace hangman
