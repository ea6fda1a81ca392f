#pragma once

#include "words/Library.hpp"

namespace hangman {

// Guesses the language of words that have letters beyond a to z, or returns null if none fits. `hint` comes
// from a column's name, and wins if the letters allow it.
const Language* guessLanguage(const std::vector<Entry>& entries, const Language* hint, Library& library);

} // namespace hangman
