#include "core/Text.hpp"
#include "storage/Csv.hpp"
#include "words/ShapeGuess.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

namespace hangman {
namespace {

// What the first lines of a file say about it: Anki's "#html:true", Excel's "sep=;", our "#language: de".
struct Preamble {
    std::optional<Separator> separator;
    bool html = false;
    bool flashCards = false;
    std::set<std::size_t> unwantedColumns;
    std::string language;
    std::size_t lines = 0;
};

std::optional<Separator> separatorNamed(const std::string& name) {
    static const std::map<std::string, Separator> separators{
        {"tab", Separator::Tab},  {"", Separator::Tab},        {"comma", Separator::Comma},
        {",", Separator::Comma},  {";", Separator::Semicolon}, {"semicolon", Separator::Semicolon},
        {"pipe", Separator::Bar}, {"|", Separator::Bar}};
    const auto found = separators.find(name);
    return found == separators.end() ? std::nullopt : std::optional(found->second);
}

bool readDirective(std::string_view line, Preamble& preamble) {
    constexpr std::size_t longestDirective = 200;
    const auto mark = line.find_first_of(":=");
    if (mark == std::string_view::npos || line.size() > longestDirective)
        return false;
    const std::string key = text::fold(line.substr(0, mark));
    const std::string value = text::fold(line.substr(mark + 1));
    if (key == "sep" || key == "#separator") {
        preamble.separator = separatorNamed(value);
        preamble.flashCards = key != "sep";
    } else if (key == "#html") {
        preamble.html = value == "true";
    } else if (key == "#language" || key == "# language") {
        preamble.language = value;
    } else if (key.starts_with('#') && key.ends_with(" column")) {
        std::size_t column = 0;
        std::from_chars(value.data(), value.data() + value.size(), column);
        preamble.unwantedColumns.insert(column - 1);
    } else {
        return key == "#deck" || key == "#notetype" || key == "#tags" || key == "#columns";
    }
    return true;
}

Preamble takePreamble(std::string_view& content) {
    Preamble preamble;
    for (std::string_view rest = content; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        if (!text::trim(line).empty() && !readDirective(line, preamble))
            break;
        content = rest;
        ++preamble.lines;
    }
    return preamble;
}

// A spreadsheet often starts with a column that is empty or only numbers its rows.
void dropIdleColumns(std::span<Row> rows) {
    const auto idle = [](const Row& row) {
        return row.cells.size() > 1 && row.cells[0].find_first_not_of("0123456789.") == std::string::npos;
    };
    for (int dropped = 0; dropped < 3 && !rows.empty() && std::ranges::all_of(rows, idle); ++dropped)
        for (Row& row : rows)
            row.cells.erase(row.cells.begin());
}

// "1 island", "2 knight": numbers with no mark after them are bullets only if they count up.
void dropBareNumbers(std::span<Row> rows) {
    const auto number = [](std::size_t index) { return std::to_string(index + 1) + ' '; };
    for (std::size_t i = 0; i < rows.size(); ++i)
        if (rows.size() < 2 || !rows[i].cells[0].starts_with(number(i)))
            return;
    for (std::size_t i = 0; i < rows.size(); ++i)
        rows[i].cells[0].erase(0, number(i).size());
}

class TextReader {
public:
    TextReader(std::string_view content, std::optional<Shape> shape)
        : m_preamble(takePreamble(content)),
          m_separator(m_preamble.separator.value_or(guessSeparator(content))) {
        m_list.language = m_preamble.language;
        cut(content, separatorFor(shape, content));
        const bool wantsHeader = !shape || shape == Shape::Table;
        if (const auto header = wantsHeader && !m_preamble.flashCards ? findHeader(m_rows) : std::nullopt) {
            m_list.shape = Shape::Table;
            readTable(*header);
        } else {
            const std::span<Row> rows = takeTitle();
            dropIdleColumns(rows);
            dropBareNumbers(rows);
            const Shape guess = m_preamble.flashCards ? Shape::WordClue : guessShape(rows, m_separator);
            m_list.shape = wantsHeader ? guess : *shape;
            readRows(rows, *m_list.shape);
        }
        m_list.readAs = describe(*m_list.shape);
        listPossibleShapes(content);
    }

    RawList take() { return std::move(m_list); }

private:
    Separator separatorFor(std::optional<Shape> shape, std::string_view content) const {
        if (shape == Shape::Lines || shape == Shape::Spaces)
            return Separator::None;
        if (shape == Shape::Groups)
            return Separator::Dash;
        // Where too few lines have a separator for it to be guessed, the user's word settles it.
        if (shape && m_separator == Separator::None)
            return content.find(';') != std::string_view::npos ? Separator::Semicolon : Separator::Comma;
        return m_separator;
    }

    void cut(std::string_view content, Separator separator) {
        std::vector<Row> comments;
        m_rows = splitRows(content, separator, comments);
        for (Row& row : m_rows) {
            row.line += m_preamble.lines;
            for (auto column = m_preamble.unwantedColumns.rbegin();
                 column != m_preamble.unwantedColumns.rend(); ++column)
                if (*column < row.cells.size() && row.cells.size() > 1)
                    row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(*column));
            for (std::string& cell : row.cells)
                if (m_preamble.html)
                    cell = withoutMarkup(cell);
        }
        for (Row& comment : comments) {
            comment.line += m_preamble.lines;
            note(comment, "a comment");
        }
    }

    void note(const Row& row, std::string_view role) {
        m_list.notes.push_back(fmt::format("Line {} (“{}”) is taken as {}.", row.line,
                                           text::shortened(text::tidy(text::join(row.cells, " ")), 40),
                                           role));
    }

    static std::string headingText(const Row& row) {
        std::string heading = text::join(row.cells, " ");
        if (heading.ends_with(':'))
            heading.pop_back();
        return heading;
    }

    std::span<Row> takeTitle() {
        if (!startsWithTitle(m_rows))
            return m_rows;
        m_list.title = headingText(m_rows.front());
        note(m_rows.front(), "the title");
        return std::span(m_rows).subspan(1);
    }

    void readTable(const Header& header) {
        for (const Row& row : std::span(m_rows).first(header.row))
            note(row, "a title");
        if (header.row > 0)
            m_list.title = headingText(m_rows.front());
        for (const Row& row : std::span(m_rows).subspan(header.row + 1)) {
            const auto cell = [&](Column column) {
                const auto found = std::ranges::find(header.columns, column);
                const auto index = static_cast<std::size_t>(found - header.columns.begin());
                const bool present = found != header.columns.end() && index < row.cells.size();
                return present ? std::string(withoutFormulaGuard(row.cells[index])) : "";
            };
            const bool ruledLine = row.cells[0].starts_with("--") || row.cells[0].starts_with(":-");
            if (row.cells == m_rows[header.row].cells || (ruledLine && m_separator == Separator::Bar))
                continue;
            Entry entry{cell(Column::Word), cell(Column::Clue), cell(Column::Category)};
            if (header.columns.back() == Column::Clue && row.cells.size() > header.columns.size())
                entry.clue = rejoined(row, header.columns.size() - 1);
            if (m_list.language.empty())
                m_list.language = cell(Column::Language);
            m_list.add(row.line, std::move(entry));
        }
    }

    // A clue typed without quotes is cut at each of its commas.
    std::string rejoined(const Row& row, std::size_t from) const {
        const std::vector<std::string> parts(row.cells.begin() + static_cast<std::ptrdiff_t>(from),
                                             row.cells.end());
        return text::join(parts, m_separator == Separator::Semicolon ? "; " : ", ");
    }

    void readRows(std::span<const Row> rows, Shape shape) {
        if (shape == Shape::Columns) {
            readColumns(rows);
            return;
        }
        const auto hasCategory = [](const Row& row) {
            return row.cells.size() == 3 && text::split(row.cells[2], ' ').size() <= 3;
        };
        const bool categoryColumn =
            m_separator == Separator::Tab || std::ranges::count_if(rows, hasCategory) * 2 > std::ssize(rows);
        std::string category;
        for (const Row& row : rows) {
            if (isHeading(row)) {
                category = headingText(row);
                note(row, "a category");
            } else if (shape == Shape::WordClue || shape == Shape::ClueWord) {
                Entry entry{row.cells[0], "", category};
                if (row.cells.size() > 1)
                    entry.clue = categoryColumn ? row.cells[1] : rejoined(row, 1);
                if (categoryColumn && row.cells.size() > 2)
                    entry.category = row.cells[2];
                if (shape == Shape::ClueWord && row.cells.size() > 1)
                    std::swap(entry.word, entry.clue);
                m_list.add(row.line, std::move(entry));
            } else {
                readWords(row, shape, category);
            }
        }
    }

    void readWords(const Row& row, Shape shape, std::string category) {
        std::span<const std::string> cells = row.cells;
        if (shape == Shape::Groups && cells.size() > 1) {
            category = cells[0];
            cells = cells.subspan(1);
        }
        const char inner = shape == Shape::Spaces ? ' ' : ',';
        const bool splitsCells = shape == Shape::Spaces || shape == Shape::Groups;
        for (const std::string& cell : cells) {
            if (!splitsCells && !cell.empty())
                m_list.add(row.line, {cell, "", category});
            if (!splitsCells)
                continue;
            const std::string spaced = text::tidy(cell);
            for (const std::string_view word : text::split(spaced, inner))
                if (!text::trim(word).empty())
                    m_list.add(row.line, {std::string(word), "", category});
        }
    }

    void readColumns(std::span<const Row> rows) {
        if (rows.empty())
            return;
        const std::vector<std::string>& heads = rows.front().cells;
        for (const Row& row : rows.subspan(1))
            for (std::size_t i = 0; i < row.cells.size(); ++i)
                if (!row.cells[i].empty())
                    m_list.add(row.line, {row.cells[i], "", i < heads.size() ? heads[i] : ""});
    }

    void listPossibleShapes(std::string_view content) {
        std::vector<Shape>& shapes = m_list.possibleShapes;
        shapes = {Shape::Lines};
        if (content.find(' ') != std::string_view::npos && m_separator == Separator::None)
            shapes.push_back(Shape::Spaces);
        if (m_separator != Separator::None || content.find_first_of(",;") != std::string_view::npos)
            shapes.insert(shapes.end(), {Shape::Words, Shape::WordClue, Shape::ClueWord,
                                         m_separator == Separator::Dash ? Shape::Groups : Shape::Columns});
        if (std::ranges::find(shapes, m_list.shape) == shapes.end())
            shapes.push_back(*m_list.shape);
    }

    Preamble m_preamble;
    Separator m_separator;
    std::vector<Row> m_rows;
    RawList m_list;
};

} // namespace

RawList readTextList(std::string_view content, std::optional<Shape> shape) {
    return TextReader(content, shape).take();
}

} // namespace hangman
