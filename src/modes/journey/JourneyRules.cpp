#include "modes/journey/JourneyRules.hpp"

#include "players/JourneyRecords.hpp"

#include <algorithm>

namespace hangman {

void readLevel(const Fields& fields, JourneyLevel& level) {
    fields.read("level", level.number, 1, mostJourneyLevels);
    fields.read("scene", level.scene);
    fields.read("title", level.title);
    fields.read("description", level.description);
    fields.read("fewer_lives", level.fewerLives, 0, maxLives);
    fields.read("offers", level.offers, 1, JourneyLevel().offers);
    fields.read("hides_category", level.hidesCategory);
    fields.read("second_dodger", level.secondDodger, 0, journeyStops - 1);
}

Json levelJson(const JourneyLevel& level) {
    return {{"level", level.number},
            {"scene", level.scene},
            {"title", level.title},
            {"description", level.description},
            {"fewer_lives", level.fewerLives},
            {"offers", level.offers},
            {"hides_category", level.hidesCategory},
            {"second_dodger", level.secondDodger}};
}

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
        fields.forEach("levels", [&](const Fields& item) {
            JourneyLevel level = rules.levels.empty() ? JourneyLevel() : rules.levels.back();
            readLevel(item, level);
            level.number = static_cast<int>(rules.levels.size()) + 1;
            rules.levels.push_back(std::move(level));
        });
        rules.levels.resize(std::clamp<std::size_t>(rules.levels.size(), 1, mostJourneyLevels));
        fields.forEach("perks", [&](const Fields& perk) { rules.perks.push_back(readPerk(perk)); });
    });
    return rules;
}

} // namespace hangman
