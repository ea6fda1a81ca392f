#pragma once

#include "import/ReadOptions.hpp"

#include <set>

namespace hangman {

// What the first lines of a file say about it: Anki's "#html:true", Excel's "sep=;", our "#language: de".
struct Preamble {
    std::optional<char> separator;
    bool html = false;
    bool flashCards = false;
    std::string columnNames; // The names are joined by the separator.
    std::set<std::size_t> unwantedColumns;
    std::string language;
    Accents accents = Accents::Free;
    std::optional<Shape> shape;
    std::size_t lines = 0;
};

// Removes the preamble's lines from `content`.
Preamble takePreamble(std::string_view& content);

} // namespace hangman
