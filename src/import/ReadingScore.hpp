#pragma once

#include "import/ListReading.hpp"

namespace hangman {

// How well a reading explains each line of a text, by how much the line's entries look like words.
class ReadingScore {
public:
    // `trust` is that of the separator at which the lines were cut.
    ReadingScore(const ListReading& reading, double trust);

    // Returns how much better this is than the other, on average over the lines that they read differently.
    double leadOver(const ReadingScore& other) const;
    bool givesOtherWordsThan(const ReadingScore& other) const;

private:
    struct Line {
        double value = 0;
        std::string words;
    };

    // A line that has no row of its own is part of the row above.
    double valueAt(std::size_t place) const;

    std::map<std::size_t, Line> m_lines;
};

} // namespace hangman
