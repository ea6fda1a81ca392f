#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hangman {

// What stands between the cells of a line.
struct Separator {
    enum class Kind {
        None,
        Fields, // one character, with quotes as in CSV
        Gaps,   // a tab, or two spaces or more
        Dash,   // the first " - ", ": " or " = "
        Mark,   // anything else that line after line has, such as "#" or " // "
        FirstSpace,
        LastSpace,
        Spaces,   // every word is an entry
        NextLine, // a word, with its clue on the line below
    };

    Kind kind = Kind::None;
    std::string mark;

    bool isFields(char character) const { return kind == Kind::Fields && mark.front() == character; }
};

// The cells of the line that starts `rest`, which is moved past it. A quoted cell may hold line ends.
std::vector<std::string> takeFields(std::string_view& rest, char separator);
// For any other kind of separator.
std::vector<std::string> cutLine(std::string_view line, const Separator& separator);
// Where cutLine() would find a dash; npos if nowhere.
std::size_t dashIn(std::string_view line);
// The cells of a row of a Markdown table.
std::vector<std::string> cutDrawnRow(std::string_view line);

} // namespace hangman
