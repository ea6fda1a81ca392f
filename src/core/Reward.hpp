#pragma once

#include "core/Entry.hpp"

namespace hangman {

class Round;

// The facts about a win that decide its points and stars.
struct Performance {
    int misses = 0; // Counts wrong letters, wrong words and time-outs, except those that a perk made free.
    int hiddenPlaces = 0; // Counts the places still hidden when Guess Word won the round.
    bool helped = false;  // It is true if the player asked for a clue or a letter.
    Difficulty difficulty = Difficulty::Easy;
};

// Only built-in words earn the short-word bonus, since anybody can write a list of short words.
enum class WordOrigin { BuiltIn, Other };

// A round that is still being played is rated as if Guess Word won it now.
Performance performanceOf(const Round& round, WordOrigin origin = WordOrigin::Other);

constexpr int mostStars = 3;

// The parts of what a win earns, in the order in which they are calculated.
struct Reward {
    int forWinning = 0;
    int forFewMisses = 0;
    int forHiddenPlaces = 0;
    int forShortWord = 0;
    bool halved = false;
    int forDodger = 0;
    int forPerks = 0; // It is negative if perks cost more than they add.
    int times = 1;
    int forSpareLives = 0;
    int points = 0;
    int stars = 0;
};

Reward rewardFor(const Performance& performance);

} // namespace hangman
