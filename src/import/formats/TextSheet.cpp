#include "core/Text.hpp"
#include "import/Cells.hpp"
#include "import/Headings.hpp"
#include "import/Share.hpp"
#include "import/formats/LikelySeparators.hpp"
#include "import/formats/Markup.hpp"
#include "import/formats/Preamble.hpp"
#include "import/formats/Readers.hpp"

#include <algorithm>

namespace hangman {
namespace {

constexpr std::size_t sampledBytes = 20'000;

// A hunspell dictionary has a count, and then words with their flags after a slash.
bool isSpellingDictionary(const std::vector<Line>& lines) {
    constexpr std::size_t reach = 200;
    return !lines.empty() && text::trim(lines[0].text).find_first_not_of("0123456789") == notFound &&
           shareOf(firstOf(lines, reach), [](const Line& line) { return line.text.find('/') != notFound; }) >
               0.1;
}

// A table is HTML only if many rows have tags, as an export of flash cards does.
bool isHtml(std::string_view content, TextKind kind) {
    return kind == TextKind::Csv ? shareOf(text::split(content, '\n'), holdsHtml) > 0.3
                                 : !isOffice(kind) && holdsHtml(content);
}

Cut cutOf(const Separator& separator) {
    if (separator.kind == Separator::Kind::Fields || separator.kind == Separator::Kind::Gaps)
        return separator.isFields(',') ? Cut::Commas : separator.isFields(';') ? Cut::Semicolons : Cut::Tabs;
    return separator.kind == Separator::Kind::None ? Cut::Whole : Cut::Pairs;
}

std::string_view headingOf(const Line& line) {
    return text::trim(line.text.substr(std::min(line.text.size(), line.text.find_first_not_of('#'))));
}

class TextCutter {
public:
    TextCutter(std::string_view content, const Preamble& preamble, Separator separator,
               const ReadOptions& options)
        : m_content(content), m_lines(linesOf(content, preamble.lines + 1)), m_shape(options.shape),
          m_kind(options.kind), m_html(preamble.html || isHtml(content.substr(0, sampledBytes), m_kind)),
          m_markdown(m_shape != Shape::Lines &&
                     (m_kind == TextKind::Markdown ||
                      (m_kind == TextKind::Unknown && isMarkdown(content.substr(0, sampledBytes))))),
          m_separator(std::move(separator)) {
        m_sheet.unwantedColumns = preamble.unwantedColumns;
        if (preamble.flashCards)
            m_sheet.kind = Sheet::Kind::FlashCards;
        if (isSpellingDictionary(m_lines)) {
            m_separator = {Separator::Kind::Mark, "/"};
            m_sheet.kind = Sheet::Kind::FlashCards;
            m_sheet.unwantedColumns = {1};
            m_lines[0].kind = Line::Kind::Comment;
        }
        listPossibleShapes();
        obeyShape();
        std::string_view names = preamble.columnNames;
        m_mainGrid = m_sheet.gridFor(cutOf(m_separator),
                                     names.empty() ? std::vector<std::string>()
                                                   : takeFields(names, preamble.separator.value_or('\t')));
        m_groups = m_shape == Shape::Groups || (!m_shape && holdsGroups());
    }

    Sheet cut() {
        m_sheet.rows.reserve(m_lines.size());
        for (const Line& line : m_lines)
            // A quoted cell may have run over this line.
            if (line.text.data() >= m_cutUpTo)
                cutLineOfPage(line);
        return std::move(m_sheet);
    }

private:
    bool foundNoColumns() const {
        return m_separator.kind == Separator::Kind::None || m_separator.kind == Separator::Kind::Spaces;
    }

    void listPossibleShapes() {
        std::vector<Shape>& shapes = m_sheet.possibleShapes;
        shapes = {Shape::Lines};
        if (foundNoColumns() && m_content.find(' ') != notFound)
            shapes.push_back(Shape::Spaces);
        if (!foundNoColumns() || m_content.find_first_of(",;") != notFound)
            shapes.insert(shapes.end(),
                          {Shape::Words, Shape::WordClue, Shape::ClueWord,
                           m_separator.kind == Separator::Kind::Dash ? Shape::Groups : Shape::Columns});
    }

    void obeyShape() {
        if (m_shape == Shape::Lines || m_shape == Shape::Spaces || m_shape == Shape::Groups)
            m_separator = {m_shape == Shape::Lines    ? Separator::Kind::None
                           : m_shape == Shape::Spaces ? Separator::Kind::Spaces
                                                      : Separator::Kind::Dash};
        // The user asked for columns, but too few lines have a separator for it to be guessed.
        else if (m_shape && foundNoColumns())
            m_separator = {Separator::Kind::Fields, m_content.find(';') != notFound ? ";" : ","};
    }

    // Whether the lines are like "Birds: robin, swan, wren", and not words with several meanings.
    bool holdsGroups() const {
        constexpr std::size_t reach = 50;
        const auto group = [&](const Line& line) {
            const std::vector<std::string> cells = cutLine(line.text, m_separator);
            if (cells.size() != 2)
                return true;
            const std::size_t words = runOfWords(cells[1], 3).size();
            return words > 5 || (words > 0 && isCapitalised(cells[0]) && !soundsLikePhrase(cells[1]));
        };
        return m_separator.kind == Separator::Kind::Dash && shareOf(firstOf(m_lines, reach), group) > 0.9;
    }

    void add(const Line& line, std::vector<std::string> cells, std::size_t grid,
             RowRole role = RowRole::Entry) {
        for (std::string& cell : cells) {
            if (m_html)
                cell = withoutHtml(cell);
            if (m_markdown)
                cell = withoutMarkdown(cell);
        }
        m_sheet.add({line.number, std::move(cells), role, grid, !line.bullet.empty(), line.afterGap});
    }

    void addRun(const Line& line, std::vector<std::string> words) {
        const std::size_t grid = m_sheet.gridFor(Cut::Run);
        for (std::string& word : words)
            add(line, {std::move(word)}, grid);
    }

    void cutLineOfPage(const Line& line) {
        const bool inMarkdownTable = line.kind == Line::Kind::MarkdownTable || line.kind == Line::Kind::Names;
        if (line.kind == Line::Kind::Comment) {
            add(line, {std::string(line.text)}, m_mainGrid, RowRole::Comment);
        } else if (line.kind == Line::Kind::Term) {
            const Line& clue = *(&line + 1);
            add(line, {std::string(headingOf(line)), std::string(text::trim(clue.text))},
                m_sheet.gridFor(Cut::Pairs));
            m_cutUpTo = clue.text.data() + clue.text.size();
        } else if (line.kind == Line::Kind::Heading) {
            const std::string_view heading = headingOf(line);
            const bool remark = countWords(heading) > 8 || (endsSentence(heading) && countWords(heading) > 3);
            add(line, {std::string(heading)}, m_mainGrid, remark ? RowRole::Comment : RowRole::Heading);
        } else if (inMarkdownTable && m_shape != Shape::Lines) {
            add(line, cutMarkdownRow(line.text), m_sheet.gridFor(Cut::MarkdownTable),
                line.kind == Line::Kind::Names ? RowRole::Names : RowRole::Entry);
        } else if (m_separator.kind == Separator::Kind::Spaces) {
            if (soundsLikeTitle(line.text) && countWords(line.text) < 5)
                add(line, cutLine(line.text, {}), m_mainGrid);
            else
                addRun(line, cutLine(line.text, m_separator));
        } else if (!appendToClue(line)) {
            cutText(line);
        }
    }

    // Appends a line to the previous row, if it is that row's clue or continues it.
    bool appendToClue(const Line& line) {
        constexpr std::size_t wrappedLength = 60;
        if (m_sheet.rows.empty() || m_sheet.rows.back().role != RowRole::Entry)
            return false;
        Row& before = m_sheet.rows.back();
        if (m_separator.kind == Separator::Kind::NextLine && before.cells.size() == 1 &&
            !before.cells[0].ends_with(':') && !soundsLikeTitle(before.cells[0]) &&
            (countWords(line.text) >= countWords(before.cells[0]) + 2 || !line.afterGap)) {
            before.cells.push_back(m_markdown ? withoutMarkdown(line.text)
                                              : std::string(text::trim(line.text)));
            return true;
        }
        if (line.afterGap || before.cells.size() < 2)
            return false;
        const bool midSentence = line.bullet.empty() && !isCapitalised(line.text);
        bool more = false;
        if (m_separator.isFields('\t') && !before.bulleted && line.text.find('\t') == notFound &&
            !line.bullet.ends_with('\t') && !isOffice(m_kind))
            more = !line.bullet.empty() ||
                   (midSentence && countWords(line.text) >= 3 && runOfWords(line.text, 4).empty());
        else if (m_separator.kind == Separator::Kind::Dash && line.bullet.empty() &&
                 before.cells.back().size() >= wrappedLength && !endsSentence(before.cells.back()))
            more = dashIn(line.text) == notFound ? midSentence || countWords(line.text) > 3
                                                 : countWords(line.text.substr(0, dashIn(line.text))) > 6;
        if (more)
            before.cells.back().append(" ").append(line.bullet).append(text::trim(line.text));
        return more;
    }

    std::vector<std::string> fieldsOf(const Line& line, char separator) {
        // Only a whole line's last cell can run on past its end.
        const char* const end = line.text.data() + line.text.size();
        const bool whole = end != m_content.data() + m_content.size() && *end == '\n';
        std::string_view rest =
            whole ? m_content.substr(static_cast<std::size_t>(line.text.data() - m_content.data()))
                  : line.text;
        std::vector<std::string> cells = takeFields(rest, separator);
        m_cutUpTo = rest.data();
        // A number in its own column stays as a cell, so that the other cells keep their columns.
        if (separator == '\t' && line.bullet.ends_with('\t'))
            cells.emplace(cells.begin(), text::trim(line.bullet));
        while (cells.size() > 1 && cells.back().empty())
            cells.pop_back();
        return cells;
    }

    // A page that is cut some other way may still hold a table.
    bool isRowOfTable(const Line& line) const {
        if (m_shape || m_separator.isFields('\t'))
            return false;
        const auto tabs = std::ranges::count(text::trim(line.text), '\t');
        if (isOffice(m_kind))
            return tabs > 0;
        return m_separator.kind != Separator::Kind::Fields && m_separator.kind != Separator::Kind::Gaps &&
               tabs > (m_separator.kind == Separator::Kind::Dash ? 1 : 0);
    }

    void cutText(const Line& line) {
        if (isRowOfTable(line)) {
            add(line, fieldsOf(line, '\t'), m_sheet.gridFor(Cut::Tabs));
            return;
        }
        std::vector<std::string> cells = m_separator.kind == Separator::Kind::Fields
                                             ? fieldsOf(line, m_separator.mark[0])
                                             : cutLine(line.text, m_separator);
        const bool mayRun =
            m_groups || (!m_shape && m_sheet.kind == Sheet::Kind::Page &&
                         (cells.size() == 1 || m_separator.kind == Separator::Kind::Dash ||
                          (m_separator.isFields(',') && cells[0].find(':') != std::string::npos)));
        if (!mayRun || !cutRun(line, cells.size() > 1 && m_separator.kind == Separator::Kind::Dash))
            add(line, std::move(cells), m_mainGrid);
    }

    // Splits a line such as "owl, wren, swan, robin", which may start with a label.
    bool cutRun(const Line& line, bool mayBeClue) {
        constexpr std::size_t longestLabel = 7;
        if (line.text.find(',') == notFound && m_shape != Shape::Groups)
            return false;
        const std::vector<std::string> parts = cutLine(line.text, {Separator::Kind::Dash});
        const bool labelled =
            parts.size() == 2 && parts[0].find(',') == std::string::npos && !parts[1].starts_with('(');
        if (labelled && countWords(parts[0]) > longestLabel && m_shape != Shape::Groups)
            return false;
        if (mayBeClue && !(labelled && (m_groups || soundsLikeTitle(parts[0]))))
            return false;
        std::string_view rest = labelled ? parts[1] : line.text;
        std::vector<std::string> words = m_shape == Shape::Groups
                                             ? takeFields(rest, ',')
                                             : runOfWords(rest, !labelled                   ? 4
                                                                : soundsLikeTitle(parts[0]) ? 2
                                                                                            : 3);
        if (words.empty() || (!labelled && words.size() < 6 && soundsLikeTitle(line.text)) ||
            (line.text.starts_with('"') && m_separator.kind == Separator::Kind::Fields))
            return false;
        if (labelled)
            add(line, {parts[0]}, m_sheet.gridFor(Cut::Run), RowRole::Heading);
        addRun(line, std::move(words));
        return true;
    }

    std::string_view m_content;
    std::vector<Line> m_lines;
    std::optional<Shape> m_shape;
    TextKind m_kind;
    bool m_html;
    bool m_markdown;
    Separator m_separator;
    bool m_groups = false;
    std::size_t m_mainGrid = 0;
    const char* m_cutUpTo = m_content.data();
    Sheet m_sheet;
};

} // namespace

Sheet sheetOfText(std::string_view content, const Preamble& preamble, const Separator& separator,
                  const ReadOptions& options) {
    return TextCutter(content, preamble, separator, options).cut();
}

} // namespace hangman
