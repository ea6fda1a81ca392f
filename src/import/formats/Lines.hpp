#pragma once

#include <string_view>
#include <vector>

namespace hangman {

// A line of a page, or one numbered item of a line that has several.
struct Line {
    enum class Kind {
        Text,
        MarkdownTable, // It is a row of a Markdown table.
        Names,         // It is a table row with a horizontal rule under it.
        Heading,       // It is marked up as a heading.
        Term,          // It is a heading that is a word, with its clue on the next line.
        Comment,
    };

    std::size_t number = 0;
    std::string_view text; // It points into the page, and leaves out the bullet.
    std::string_view bullet;
    Kind kind = Kind::Text;
    bool afterGap = false;
};

// Leaves out blank lines and horizontal rules. Throws Error past the limit on entries.
std::vector<Line> linesOf(std::string_view page, std::size_t firstNumber);

} // namespace hangman
