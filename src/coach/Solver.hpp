#pragma once

#include "coach/Lexicon.hpp"

namespace hangman {

// How many words a search may look at. Bounded by work and not by the clock, so that the same
// position always gets the same letter.
enum class Effort : std::int64_t {
    Greedy = 0, // no search: the letter in most words
    Quick = 50'000,
    Full = 1'500'000,
};

// The letter most likely to lead to a win, if each of `words` is as likely as the next.
// `words` all fit the position, which is not solved; there is at least one.
char32_t bestLetter(const Spellings& words, const Position& position, Effort effort = Effort::Full);

struct Advice {
    std::optional<char32_t> letter; // empty if nothing is left to try
    std::size_t candidates = 0;
    std::u32string onlyWord; // its spelling, if every candidate is spelt alike
};
// Goes by letter statistics when no word fits.
Advice advise(const Lexicon& lexicon, const Position& position);

using Strategy = std::function<char32_t(const Spellings&, const Position&)>;
// Plays a strategy against every word, and calls `won` with each group of words that it wins.
void playEveryWord(const Lexicon& lexicon, int lives, const Strategy& strategy,
                   const std::function<void(const Spellings&)>& won);

} // namespace hangman
