#pragma once

#include "words/Library.hpp"

namespace hangman {

// Whether a word of the text is unknown, and is either one typo from a known word or unlike any. Plausible
// names and rare words pass.
bool looksMisspelt(std::string_view text, const std::string& language, Library& library);

} // namespace hangman
