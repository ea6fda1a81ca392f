#pragma once

#include "core/Phrase.hpp"
#include "core/Round.hpp"
#include "core/WordGuess.hpp"

// What both programs say about a round.
namespace hangman {

enum class Tone { Plain, Good, Bad };

struct Message {
    Phrase text;
    Tone tone = Tone::Plain;
};

// In these two, `round` is as it stands after the move. The key is 0 if the move has none.
char32_t keyOfMove(const Round& round, const Move& move, Outcome outcome);
Message describeOutcome(const Round& round, const Move& move, Outcome outcome,
                        LetterCase letters = LetterCase::Capitals);
Message describeClash(const Clash& clash, const Alphabet& alphabet, LetterCase letters);
// A letter within a sentence. A small one is in quotes, or "a" would read as a word.
Phrase nameOfLetter(char32_t letter, const Alphabet& alphabet, LetterCase letters);
// For a listener: "blank, E, N, blank".
Phrase spellOutPattern(const Round& round);
Phrase spellOut(std::string_view word);
Phrase describeLives(int lives);
Phrase describeLives(const Round& round);
Phrase descriptionOf(const Rules& rules);
std::vector<Phrase> rulesInBrief();

} // namespace hangman
