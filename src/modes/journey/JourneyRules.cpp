#include "modes/journey/JourneyRules.hpp"

#include "players/Records.hpp"

namespace hangman {

JourneyRules loadJourneyRules(const Path& file) {
    JourneyRules rules;
    readStrictly(file, [&](const Fields& fields) {
        fields.require({"lives"});
        fields.read("lives", rules.lives, 1, maxLives);
        fields.read("clue_cost", rules.clueCost, 0, maxLives);
        fields.forEach("stops", [&](const Fields& stop) {
            Lengths& lengths = rules.stops.emplace_back(Lengths{minLetters, maxLetters});
            stop.read("shortest", lengths.shortest, minLetters, maxLetters);
            stop.read("longest", lengths.longest, lengths.shortest, maxLetters);
        });
        if (rules.stops.size() != journeyStops)
            fields.fault("stops", tr("\"{key}\" must hold {count}", {{"count", journeyStops}}));
        fields.forEach("perks", [&](const Fields& perk) { rules.perks.push_back(readPerk(perk)); });
    });
    return rules;
}

} // namespace hangman
