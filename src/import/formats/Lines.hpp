#pragma once

#include <string_view>
#include <vector>

namespace hangman {

// A line of a page, or one numbered item of a line that has several.
struct Line {
    enum class Kind {
        Text,
        Drawn,   // a row of a Markdown table
        Names,   // such a row with a rule under it
        Heading, // marked as one
        Term,    // a heading that is a word, with its clue on the next line
        Comment,
    };

    std::size_t number = 0;
    std::string_view text; // part of the page, less its bullet
    std::string_view bullet;
    Kind kind = Kind::Text;
    bool afterGap = false;
};

// Leaves out blank lines and rules. Throws Error past the limit on entries.
std::vector<Line> linesOf(std::string_view page, std::size_t firstNumber);

} // namespace hangman
