#pragma once

#include "core/Alphabet.hpp"
#include "core/Entry.hpp"

namespace hangman {

// Returns the entry's clue, with a blank in place of the word and its simple inflections.
std::string clueWithoutWord(const Entry& entry, const Alphabet& alphabet);

} // namespace hangman
