#pragma once

#include "import/Sheet.hpp"
#include "words/WordList.hpp"

namespace hangman {

// Why a reading may be wrong.
struct Doubt {
    enum class About { Shape, Columns, Letters };
    About about;
    Phrase reason;
};

// A list, and how it was understood.
struct ListReading {
    struct Origin {
        std::uint32_t row;
        std::uint32_t column;
    };

    struct Skip {
        enum class Cause { Unplayable, Repeat };
        std::size_t row;
        std::string word;
        Cause cause;
        Phrase reason;
    };

    WordList list;
    std::string source; // It is the text that was read.
    TextKind kind = TextKind::Unknown;
    Sheet sheet;
    std::vector<Origin> origins; // There is one for each entry.
    std::vector<Skip> skips;
    std::map<std::size_t, Phrase> skippedRows; // These rows gave no entry, each for the reason given.
    Phrase readAs;
    std::optional<Shape> shape;
    std::optional<Shape> shapeAskedFor;
    std::string guessedEncoding;  // It is empty if the file is Unicode, or its encoding was named.
    std::vector<Phrase> notes;    // These tell of guesses and of rows that were set aside.
    std::vector<Phrase> warnings; // These tell what was skipped, cut or mended, and why.
    std::vector<Phrase> cautions; // These are the warnings that `skippedRows` does not show.
    std::optional<Doubt> doubt;

    bool sure() const { return !doubt && guessedEncoding.empty(); }
};

inline bool cleansCells(const ListReading& reading) {
    return reading.sheet.kind != Sheet::Kind::Exact && reading.shapeAskedFor != Shape::Lines;
}

} // namespace hangman
