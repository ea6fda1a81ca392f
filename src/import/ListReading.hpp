#pragma once

#include "import/Sheet.hpp"
#include "words/WordList.hpp"

namespace hangman {

// A list, and how it was understood.
struct ListReading {
    WordList list;
    Sheet sheet;
    std::map<std::size_t, Phrase> skippedRows; // These rows gave no entry, each for the reason given.
    Phrase readAs;
    std::optional<Shape> shape;
    std::optional<Shape> shapeAskedFor;
    std::string guessedEncoding;  // It is empty if the file is Unicode, or its encoding was named.
    std::vector<Phrase> notes;    // These tell of guesses and of rows that were set aside.
    std::vector<Phrase> warnings; // These tell what was skipped, cut or mended, and why.
    std::vector<Phrase> doubts;   // These are the warnings that `skippedRows` does not show.
    std::size_t skipped = 0;

    bool doubtful = false; // It is true if another shape may well be the right one.
};

inline bool cleansCells(const ListReading& reading) {
    return reading.sheet.kind != Sheet::Kind::Exact && reading.shapeAskedFor != Shape::Lines;
}

// Why a row is no entry, as a clause such as "it is a title".
Phrase describe(RowRole role);

} // namespace hangman
