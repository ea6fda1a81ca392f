#pragma once

#include <string>
#include <vector>

namespace hangman {

// A part of a line that could be picked as a word.
struct Piece {
    std::size_t start;
    std::size_t end;
    std::size_t field = 0; // It counts the stretches between the line's separators.
    std::size_t word = 0;  // It counts the pieces within the field.
    bool endsField = true;

    bool fillsField() const { return word == 0 && endsField; }
    std::string_view in(std::string_view line) const { return line.substr(start, end - start); }
};

// A field of one or two words is one piece. In a longer field, each word is one.
std::vector<Piece> piecesOf(std::string_view line);

} // namespace hangman
