#pragma once

#include "import/Sheet.hpp"
#include "words/Library.hpp"

namespace hangman {

// A spreadsheet stores the word "wahr" as a truth value, and forgets its language. This turns each TRUE and
// FALSE back into the word of its column's language.
void restoreTruthWords(Sheet& sheet, Library& library);

} // namespace hangman
