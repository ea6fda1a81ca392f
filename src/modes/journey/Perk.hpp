#pragma once

#include "core/Rules.hpp"
#include "storage/Json.hpp"

namespace hangman {

// Something to take along on a Journey. The keys are in docs/formats.md.
struct Perk {
    enum class Light { Nothing, FirstLetter, LastLetter, Repeated };

    // What a win earns besides, if it had no help and meets these.
    struct Prize {
        int fewestHidden = 0;
        int mostMisses = maxLives;
        int lives = 0;
        int timesPoints = 1;
    };

    std::string name;
    std::string title;
    std::string description;
    std::string icon;
    // It is on offer after these stops, and those between.
    int from = 1;
    int until = 1;
    Light lights = Light::Nothing;
    int sweeps = 0;   // wrong letters that are struck out from the start
    int paths = 1;    // categories to choose from
    int shortest = 0; // no word has fewer letters
    PerkEffects perkEffects;
    Prize prize;
};

Perk readPerk(const Fields& fields);
Json perkJson(const Perk& perk);

} // namespace hangman
