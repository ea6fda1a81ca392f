#pragma once

#include "coach/Lexicon.hpp"

namespace hangman {

// Returns the letter that loses the fewest of `words`, which must not all be spelt alike. The search plays to
// the end of the round with the commonest letters. Each pass tries more letters, until `budget` words have
// been examined.
char32_t searchBestLetter(const Spellings& words, int lives, std::int64_t budget);

} // namespace hangman
