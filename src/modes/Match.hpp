#pragma once

#include "game/Mode.hpp"

namespace hangman {

// Two players at one keyboard, each typing the other's word. An empty name is shown as a number.
struct MatchSetup {
    std::string setsFirst;
    std::string guessesFirst;
    int target = 3; // This many points win the match.
};

// `number` is 1 for whoever sets the first word.
Phrase nameInMatch(const std::string& name, int number);
SecretWanted firstWordOfMatch(const MatchSetup& setup);
DealFilter anyMatch();
SharedMode readMatch(const Fields& file);

} // namespace hangman
