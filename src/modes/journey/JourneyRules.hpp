#pragma once

#include "modes/journey/Perk.hpp"

#include <vector>

namespace hangman {

struct Lengths {
    int shortest = 0;
    int longest = 0;
};

// Each level keeps the hardships of the one before it.
struct JourneyLevel {
    int number = 1;
    std::string scene = "meadow";
    std::string title = "Meadow";
    std::string description;
    int fewerLives = 0;
    int offers = 3;
    bool hidesCategory = false;
    int secondDodger = 0; // It is the stop at which the Dodger also waits, or 0.
};

// Keys that are missing leave the level as it is.
void readLevel(const Fields& fields, JourneyLevel& level);
Json levelJson(const JourneyLevel& level);

// What config/journey.json says.
struct JourneyRules {
    int lives = 0;
    int clueCost = 0;
    std::vector<Lengths> stops;
    std::vector<JourneyLevel> levels; // There is at least one.
    std::vector<Perk> perks;

    int livesAt(const JourneyLevel& level) const { return std::max(1, lives - level.fewerLives); }
};

// Throws FileError.
JourneyRules loadJourneyRules(const Path& file);

} // namespace hangman
