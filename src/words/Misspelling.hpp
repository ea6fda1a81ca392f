#pragma once

#include "words/Library.hpp"

namespace hangman {

// Whether a word of the text is unknown, and is either one typo from a known word or unlike any. Plausible
// names and rare words pass.
bool looksMisspelt(std::string_view text, const std::string& language, Library& library);
// Names the words of an English list that are one typo from a known word. It is empty if there are none, and
// for a list that is too long to have been typed.
Phrase describeMisspellings(const WordList& list, Library& library);

} // namespace hangman
