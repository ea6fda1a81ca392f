#pragma once

#include "coach/Review.hpp"

namespace hangman {

// A review step, together with all that the player could see before it.
struct SeenStep {
    ReviewStep step;
    Move move;
    Position position;
    std::vector<const Lexicon::Word*> fitting;
    Spellings inCategory; // Holds the fitting words that are in the secret's category.
};

// Returns the one piece of advice that would have helped the player most.
Phrase tipFor(const Round& round, const std::vector<SeenStep>& steps, LetterCase letters);

} // namespace hangman
