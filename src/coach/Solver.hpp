#pragma once

#include "coach/Lexicon.hpp"

namespace hangman {

// How many words a search may examine. The limit is on work, not time, so that the same position always gets
// the same letter.
enum class Effort : std::int64_t {
    Greedy = 0, // Picks the letter that is in most words, with no search.
    Quick = 50'000,
    Full = 1'500'000,
};

// Returns the letter most likely to lead to a win, if all `words` are equally likely. There must be at least
// one word, all must fit the position, and the position must be unsolved.
char32_t bestLetter(const Spellings& words, const Position& position, Effort effort = Effort::Full);

struct Advice {
    std::optional<char32_t> letter; // It is empty if nothing is left to try.
    std::size_t candidates = 0;
    std::u32string onlyWord; // It is set only if all candidates have the same spelling.
};
// Falls back on letter statistics when no word fits.
Advice advise(const Lexicon& lexicon, const Position& position);

using Strategy = std::function<char32_t(const Spellings&, const Position&)>;
// Plays a strategy against every word, and calls `won` with each group of words that it wins.
void playEveryWord(const Lexicon& lexicon, int lives, const Strategy& strategy,
                   const std::function<void(const Spellings&)>& won);

} // namespace hangman
