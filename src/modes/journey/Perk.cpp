#include "modes/journey/Perk.hpp"

#include "game/RuleBook.hpp"
#include "players/Records.hpp"

namespace hangman {
namespace {

constexpr Names<Perk::Light, 4> lightNames{{"nothing", "first-letter", "last-letter", "repeated"}};

} // namespace

Perk readPerk(const Fields& fields) {
    constexpr int mostPaths = 3;
    constexpr int mostTimes = 4;
    Perk perk{.until = journeyStops - 1};
    fields.require({"name", "title", "description", "icon"});
    fields.read("name", perk.name);
    fields.read("title", perk.title);
    fields.read("description", perk.description);
    fields.read("icon", perk.icon);
    fields.read("from", perk.from, 1, journeyStops);
    fields.read("until", perk.until, 1, journeyStops);
    fields.read("lights", perk.lights, lightNames);
    fields.read("sweeps", perk.sweeps, 0, maxLives);
    fields.read("paths", perk.paths, 1, mostPaths);
    fields.read("shortest", perk.shortest, 0, maxLetters);
    perk.perkEffects = readPerkEffects(fields.object("twists"));
    const Fields prize = fields.object("prize");
    prize.read("fewest_hidden", perk.prize.fewestHidden, 0, maxLetters);
    prize.read("most_misses", perk.prize.mostMisses, 0, maxLives);
    prize.read("lives", perk.prize.lives, 0, maxLives);
    prize.read("times_points", perk.prize.timesPoints, 1, mostTimes);
    return perk;
}

Json perkJson(const Perk& perk) {
    const Perk::Prize& prize = perk.prize;
    return {{"name", perk.name},
            {"title", perk.title},
            {"description", perk.description},
            {"icon", perk.icon},
            {"lights", lightNames.of(perk.lights)},
            {"sweeps", perk.sweeps},
            {"paths", perk.paths},
            {"shortest", perk.shortest},
            {"twists", perkEffectsJson(perk.perkEffects)},
            {"prize",
             {{"fewest_hidden", prize.fewestHidden},
              {"most_misses", prize.mostMisses},
              {"lives", prize.lives},
              {"times_points", prize.timesPoints}}}};
}

} // namespace hangman
