#pragma once

#include "core/Reward.hpp"
#include "core/Round.hpp"
#include "core/Rules.hpp"
#include "storage/Json.hpp"

namespace hangman {

// A bonus that the player picks up on a Journey. Its JSON keys are in docs/formats.md.
struct Perk {
    enum class Light { Nothing, FirstLetter, LastLetter, Repeated };

    // The extra reward for a win that had no help and meets these conditions.
    struct Prize {
        int fewestHidden = 0;
        int mostMisses = maxLives;
        int lives = 0;
        int timesPoints = 1;
        int points = 0;
    };

    std::string name;
    std::string title;
    std::string description;
    std::string icon; // It is an emoji, for a shared result and for a perk that has no drawing.
    // The perk is offered after each stop in this range, inclusive.
    int from = 1;
    int until = 1;
    Light lights = Light::Nothing;
    int sweeps = 0;   // This many wrong letters are struck out from the start.
    int paths = 1;    // The player chooses from this many categories.
    int shortest = 0; // No word has fewer letters than this.
    int lives = 0;    // These are gained, or paid, when it is taken.
    int toll = 0;     // Each word earns this many points less.
    PerkEffects perkEffects;
    Prize prize;

    bool rewards(const Performance& performance) const;
    // Whether it has just done something: at the start of the round, at its latest move, or for a win.
    bool actsIn(const Round& round) const;
};

Perk readPerk(const Fields& fields);
Json perkJson(const Perk& perk);

} // namespace hangman
