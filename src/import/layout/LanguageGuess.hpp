#pragma once

#include "words/Library.hpp"

namespace hangman {

// The language of a list's words, where they have a letter beyond a to z; null if none fits.
// `hint` is what a column's name says, and wins if the letters allow it.
const Language* guessLanguage(const std::vector<Entry>& entries, const Language* hint, Library& library);

} // namespace hangman
