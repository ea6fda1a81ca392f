#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hangman {

// What stands between the cells of a line.
struct Separator {
    enum class Kind {
        None,
        Fields, // It is one character, with quoting as in CSV.
        Gaps,   // It is a tab, or two or more spaces.
        Dash,   // It is the first " - ", ": " or " = ".
        Mark,   // It is any other mark that most lines have, such as "#" or " // ".
        FirstSpace,
        LastSpace,
        Spaces,   // Every word is an entry.
        NextLine, // Each word has its clue on the line below.
    };

    Kind kind = Kind::None;
    std::string mark;
    double trust = 0.7; // It says how seldom a cut here is an accident, from 0 to 1.

    bool isFields(char character) const { return kind == Kind::Fields && mark.front() == character; }
};

// Splits the first line of `rest` into cells, and moves `rest` past it. A quoted cell may span lines.
std::vector<std::string> takeFields(std::string_view& rest, char separator);
// Splits a line at any separator that takeFields() does not handle.
std::vector<std::string> cutLine(std::string_view line, const Separator& separator);
// Returns where cutLine() would find a dash, or npos.
std::size_t dashIn(std::string_view line);
// Splits a row of a Markdown table into cells.
std::vector<std::string> cutMarkdownRow(std::string_view line);

} // namespace hangman
