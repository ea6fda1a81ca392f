#include "import/formats/Lines.hpp"

#include "core/Text.hpp"
#include "import/Cells.hpp"
#include "import/Headings.hpp"
#include "import/Sheet.hpp"
#include "import/formats/LikelySeparators.hpp"
#include "import/formats/Markup.hpp"
#include "import/formats/Separator.hpp"
#include "words/WordList.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

namespace hangman {
namespace {

bool isRule(std::string_view line) {
    return line.size() >= 3 && line.find_first_not_of("-=_*|:+ \t") == notFound;
}

// A horizontal rule turns the line above it into column names or a heading.
void underline(std::vector<Line>& lines, std::string_view rule) {
    Line& above = lines.back();
    const bool midTable =
        lines.size() > 1 && !above.afterGap && lines[lines.size() - 2].kind == Line::Kind::MarkdownTable;
    if (rule.find('|') != notFound && rule.find('-') != notFound && above.text.find('|') != notFound &&
        !midTable)
        above.kind = Line::Kind::Names;
    else if ((rule.starts_with("==") || rule.starts_with("--")) && above.kind == Line::Kind::Text &&
             above.bullet.empty() && (lines.size() == 1 || above.afterGap) &&
             above.text.find('\t') == notFound && above.text.find("  ") == notFound)
        above.kind = Line::Kind::Heading;
}

Line::Kind kindOf(std::string_view line, const Line* before) {
    if (line.starts_with('#') && line.find_first_of("\t,;|") != 1) {
        const auto depth = line.find_first_not_of('#');
        return depth != notFound && (line[depth] == ' ' || depth > 1) ? Line::Kind::Heading
                                                                      : Line::Kind::Comment;
    }
    if (line.starts_with("// ") || line.starts_with("<!--"))
        return Line::Kind::Comment;
    const bool inTable =
        before != nullptr && (before->kind == Line::Kind::MarkdownTable || before->kind == Line::Kind::Names);
    return line.starts_with('|') || (inTable && line.find('|') != notFound) ? Line::Kind::MarkdownTable
                                                                            : Line::Kind::Text;
}

// Finds where the next item starts in a line such as "because    6. friend".
std::size_t nextItemIn(std::string_view line) {
    constexpr std::string_view digits = "0123456789";
    for (auto at = line.find_first_of(digits); at != notFound;
         at = line.find_first_of(digits, line.find_first_not_of(digits, at))) {
        if (at < 2 || (line[at - 1] != ' ' && line[at - 1] != '\t'))
            continue;
        const std::string_view before = text::trim(line.substr(0, at));
        const bool setOff = line[at - 1] == '\t' || line[at - 2] == ' ';
        const std::size_t bullet = bulletLength(line.substr(at));
        if (!setOff && (countWords(before) > 2 || before.find_first_of("-:=") != notFound))
            return notFound;
        if (bullet > 0 && hasLetter(before) && hasLetter(line.substr(at + bullet)))
            return at;
    }
    return notFound;
}

// The limit is doubled, since an entry may take two lines: its word, and its clue below.
void addLine(std::vector<Line>& lines, const Line& line) {
    if (lines.size() == 2 * maxEntries)
        throw tooManyEntries();
    lines.push_back(line);
}

void addItems(std::vector<Line>& lines, Line line) {
    for (std::string_view rest = line.text; !rest.empty(); line.afterGap = false) {
        line.bullet = rest.substr(0, bulletLength(rest));
        rest.remove_prefix(line.bullet.size());
        line.text = rest.substr(0, line.bullet.empty() ? notFound : nextItemIn(rest));
        rest.remove_prefix(line.text.size());
        addLine(lines, line);
    }
}

// A leading counter, as in "7 island" or "G. island".
struct CountingMark {
    int value = 0;
    std::size_t length = 0; // It is 0 if the line has no counter.

    bool follows(const CountingMark& other) const {
        return length > 0 && other.length > 0 && value == other.value + 1;
    }
};

CountingMark countingMarkOf(const Line& line) {
    const std::string_view text = line.text;
    if (line.kind != Line::Kind::Text || !line.bullet.empty() || text.size() < 3)
        return {};
    if (text[0] >= 'A' && text[0] <= 'Z' && (text.substr(1, 2) == ". " || text.substr(1, 2) == ") "))
        return {text[0], 3};
    int count = 0;
    const auto digits =
        static_cast<std::size_t>(std::from_chars(text.data(), text.data() + 3, count).ptr - text.data());
    const bool marked =
        digits > 0 && digits + 1 < text.size() && std::string_view(" \t-").find(text[digits]) != notFound;
    return {count, marked ? digits + 1 : 0};
}

// A glossary may set each word as a heading, with a line about it below. Any further lines are remarks.
void joinGlossaryHeadings(std::vector<Line>& lines) {
    constexpr std::size_t fewestTerms = 5;
    const auto is = [&](std::size_t index, Line::Kind kind) {
        return index < lines.size() && lines[index].kind == kind;
    };
    std::vector<std::size_t> terms;
    for (std::size_t i = 0; i < lines.size(); ++i)
        if (is(i, Line::Kind::Heading) && is(i + 1, Line::Kind::Text) &&
            (!is(i + 2, Line::Kind::Text) ||
             (endsSentence(text::trim(lines[i + 1].text)) && lines[i + 1].bullet.empty() &&
              !isBrief(lines[i + 2].text) && dashIn(lines[i + 2].text) == notFound)) &&
            !is(i + 2, Line::Kind::Names) && !soundsLikeTitle(lines[i].text) &&
            runOfWords(lines[i + 1].text, 4).empty())
            terms.push_back(i);
    if (terms.size() < fewestTerms || terms.size() * 5 < lines.size())
        return;
    for (const std::size_t i : terms) {
        lines[i].kind = Line::Kind::Term;
        for (std::size_t more = i + 2; is(more, Line::Kind::Text); ++more)
            lines[more].kind = Line::Kind::Comment;
    }
}

// Leading counters are bullets only if they count up, so "101 Dalmatians" keeps its number.
void takeCountingMarks(std::vector<Line>& lines) {
    CountingMark before;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const CountingMark mark = countingMarkOf(lines[i]);
        const bool starts = (mark.value == 1 || mark.value == 'A') && i + 1 < lines.size() &&
                            countingMarkOf(lines[i + 1]).follows(mark);
        if (starts || mark.follows(before)) {
            lines[i].bullet = lines[i].text.substr(0, mark.length);
            lines[i].text.remove_prefix(mark.length);
            before = mark;
        }
    }
}

} // namespace

std::vector<Line> linesOf(std::string_view page, std::size_t firstNumber) {
    std::vector<Line> lines;
    bool gap = false;
    bool inBlockComment = false;
    for (std::size_t number = firstNumber; !page.empty(); ++number) {
        const std::string_view whole = page.substr(0, page.find('\n'));
        page.remove_prefix(std::min(page.size(), whole.size() + 1));
        const std::string_view line = text::trim(whole);
        // A block that is never closed is not a comment.
        if (line == R"(""")") {
            inBlockComment = !inBlockComment && page.find(line) != notFound;
        } else if (isRule(line) || line.find_first_not_of(",; \t") == notFound) {
            if (isRule(line) && !gap && !lines.empty())
                underline(lines, line);
            const bool withinTable =
                isRule(line) && !lines.empty() &&
                (lines.back().kind == Line::Kind::Names || (lines.back().kind == Line::Kind::MarkdownTable &&
                                                            line.find_first_not_of("| ") == notFound));
            gap = gap || !withinTable;
        } else if (const Line::Kind kind = inBlockComment
                                               ? Line::Kind::Comment
                                               : kindOf(line, gap || lines.empty() ? nullptr : &lines.back());
                   kind == Line::Kind::Text) {
            // A lone symbol on a line separates groups, as a blank line does.
            addItems(lines,
                     {number, whole, {}, kind, std::exchange(gap, line.size() == 1 && !hasLetter(line))});
        } else {
            addLine(lines, {number, line, {}, kind, std::exchange(gap, false)});
        }
    }
    takeCountingMarks(lines);
    joinGlossaryHeadings(lines);
    return lines;
}

} // namespace hangman
