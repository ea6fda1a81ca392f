#pragma once

#include "import/formats/Lines.hpp"
#include "import/formats/Separator.hpp"
#include "words/Library.hpp"

namespace hangman {

// Looks only at the lines that are plain text.
Separator guessSeparator(const std::vector<Line>& lines, Library& library);

// Splits text such as "owl, wren, swan" into words. Returns none unless there are at least `fewest`.
std::vector<std::string> runOfWords(std::string_view text, std::size_t fewest);

} // namespace hangman
