#pragma once

#include "import/formats/Lines.hpp"
#include "import/formats/Separator.hpp"
#include "words/Library.hpp"
#include "words/TextKind.hpp"

namespace hangman {

// Returns the separators that are worth trying on these lines. The last leaves each line whole.
std::vector<Separator> likelySeparators(const std::vector<Line>& lines, TextKind kind, Library& library);
// Splits text such as "owl, wren, swan" into words. Returns none unless there are at least `fewest`.
std::vector<std::string> runOfWords(std::string_view text, std::size_t fewest);

} // namespace hangman
