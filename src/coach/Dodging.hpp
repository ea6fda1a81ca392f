#pragma once

#include "coach/Solver.hpp"
#include "core/Round.hpp"

// The Dodger always holds a real word. Before a guess, it may swap that word for another that agrees with
// every answer so far. The round is replayed against the new word, so it cannot contradict itself.
namespace hangman {

// Returns false once a perk stops the Dodger from changing its word.
bool mayDodge(const Round& round);
// Returns the round with its word swapped for the one that makes `move` cost the player most.
Round dodge(const Round& round, const Move& move, const Lexicon& lexicon);
// Returns the words that agree with every answer so far and that the Dodger may still swap to.
std::vector<const Lexicon::Word*> hidingPlacesOf(const Round& round, const Lexicon& lexicon);
// Whether every way of playing on loses. It is false if that would take too long to find out.
bool cannotBeBeaten(const Round& round, const Lexicon& lexicon);
// Returns a finished round with a well-known word and its picture, if such a word fits.
Round withWellKnownWord(const Round& round, const Lexicon& lexicon);

// Whether the solver beats the Dodger on words of this length.
bool solverBeatsDodger(const Lexicon& lexicon, int length, int lives, Effort effort);
// Returns the fewest lives with which the solver beats the Dodger.
int fairLives(const Lexicon& lexicon, int length, Effort effort);
// A fast version of fairLives(). With very many words it estimates, by playing greedily until few remain.
int livesToDeal(const Lexicon& lexicon, int length);

} // namespace hangman
