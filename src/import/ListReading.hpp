#pragma once

#include "import/Sheet.hpp"
#include "words/WordList.hpp"

namespace hangman {

// A list, and how it was understood.
struct ListReading {
    WordList list;
    Sheet sheet;
    std::map<std::size_t, Phrase> skippedRows; // those of the sheet that gave no entry, and why
    Phrase readAs;
    std::optional<Shape> shape;
    std::optional<Shape> shapeAskedFor;
    std::string guessedEncoding;  // It is empty if the file is Unicode, or its encoding was named.
    std::vector<Phrase> notes;    // the rows that were set aside, and the guesses
    std::vector<Phrase> warnings; // what was skipped, cut or mended, and why
    std::vector<Phrase> doubts;   // the warnings that no row's reason shows
    std::size_t skipped = 0;

    bool doubtful = false; // whether another shape is a real possibility, and not only on offer
};

inline bool cleansCells(const ListReading& reading) {
    return reading.sheet.kind != Sheet::Kind::Exact && reading.shapeAskedFor != Shape::Lines;
}

// Why a row is no entry, as a clause such as "it is a title".
Phrase describe(RowRole role);

} // namespace hangman
