#pragma once

#include "coach/Solver.hpp"
#include "core/Round.hpp"

// The evil opponent always holds a real word, and swaps it before a guess for another that agrees
// with every answer so far. The round replays against the new word, so it cannot contradict itself.
namespace hangman {

// False once a perk has stuck it to its word.
bool mayDodge(const Round& round);
// The round, with whichever word makes `move` hurt most.
Round dodge(const Round& round, const Move& move, const Lexicon& lexicon);
// The words that agree with every answer so far, and that it may still swap to.
std::vector<const Lexicon::Word*> hideoutsOf(const Round& round, const Lexicon& lexicon);
// A round that is over, with the best-known word that fits it, and that word's picture.
Round settled(const Round& round, const Lexicon& lexicon);

// Whether the solver beats the evil opponent on words of this length.
bool solverBeatsDodger(const Lexicon& lexicon, int length, int lives, Effort effort);
// The lives with which the solver just wins.
int fairLives(const Lexicon& lexicon, int length, Effort effort);
// The same at once. Among very many words it is an estimate, from plain play until few are left.
int livesToDeal(const Lexicon& lexicon, int length);

} // namespace hangman
