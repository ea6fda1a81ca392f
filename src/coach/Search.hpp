#pragma once

#include "coach/Lexicon.hpp"

namespace hangman {

// The letter that loses fewest of `words`, which differ in at least one letter.
// It searches to the end of the round over each position's commonest letters, taking in more of
// them pass by pass until `budget` words have been looked at.
char32_t searchBestLetter(const Spellings& words, int lives, std::int64_t budget);

} // namespace hangman
