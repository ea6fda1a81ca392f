#pragma once

#include "core/Entry.hpp"

namespace hangman {

class Round;

// How a round was won, as far as points and stars go.
struct Performance {
    int misses = 0;       // wrong letters, wrong words and time-outs, less those that a perk made free
    int hiddenPlaces = 0; // when Guess Word won it
    bool helped = false;  // the player asked for a clue or a letter
    Difficulty difficulty = Difficulty::Easy;
};

// Only a built-in word earns more for being short. Anybody can write a list of short words.
enum class WordOrigin { BuiltIn, Other };

// For a round that is still being played, as if Guess Word won it now.
Performance performanceOf(const Round& round, WordOrigin origin = WordOrigin::Other);

constexpr int mostStars = 3;

// Each part of what a win earns, in the order in which they are worked out.
struct Reward {
    int forWinning = 0;
    int forFewMisses = 0;
    int forHiddenPlaces = 0;
    int forShortWord = 0;
    bool halved = false;
    int times = 1;
    int forSpareLives = 0;
    int points = 0;
    int stars = 0;
};

Reward rewardFor(const Performance& performance);

} // namespace hangman
