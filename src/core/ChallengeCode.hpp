#pragma once

#include "core/Entry.hpp"

namespace hangman {

// A code holds the word and the clue themselves. The format is in docs/formats.md and must never change.
// Both functions throw Error: for an unplayable word, and for a mistyped code.
std::string encodeChallenge(std::string_view word, std::string_view clue);
Entry decodeChallenge(std::string_view code);

} // namespace hangman
