#pragma once

#include "words/Library.hpp"

namespace hangman {

// Whether a word of the text is unknown, and is either one slip away from a known word or like none at all.
// A name or a rare word that could be a word passes.
bool looksMisspelt(std::string_view text, const std::string& language, Library& library);

} // namespace hangman
