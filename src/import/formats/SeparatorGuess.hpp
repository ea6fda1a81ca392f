#pragma once

#include "import/formats/Lines.hpp"
#include "import/formats/Separator.hpp"
#include "words/Library.hpp"

namespace hangman {

// From the lines that are plain text.
Separator guessSeparator(const std::vector<Line>& lines, Library& library);

// The words of "owl, wren, swan"; empty if the text is no such run of at least `fewest`.
std::vector<std::string> runOfWords(std::string_view text, std::size_t fewest);

} // namespace hangman
