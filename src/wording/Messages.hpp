#pragma once

#include "core/Phrase.hpp"
#include "core/Round.hpp"
#include "core/WordGuess.hpp"

// These are the messages about a round that the window and the terminal share.
namespace hangman {

enum class Tone { Plain, Good, Bad };

struct Message {
    Phrase text;
    Tone tone = Tone::Plain;
};

// In these two, `round` must already include the move. The key is 0 if the move has none.
char32_t keyOfMove(const Round& round, const Move& move, Outcome outcome);
Message describeOutcome(const Round& round, const Move& move, Outcome outcome,
                        LetterCase letters = LetterCase::Capitals);
Message describeClash(const Clash& clash, const Alphabet& alphabet, LetterCase letters);
// Formats a letter for use in a sentence. A small letter is quoted, so that "a" does not read as a word.
Phrase nameOfLetter(char32_t letter, const Alphabet& alphabet, LetterCase letters);
// Returns the pattern as it is read aloud, such as "blank, E, N, blank".
Phrase spellOutPattern(const Round& round);
Phrase spellOut(std::string_view word);
Phrase describeLives(int lives);
Phrase describeLives(const Round& round);
Phrase descriptionOf(const Rules& rules);
std::vector<Phrase> rulesInBrief();

} // namespace hangman
