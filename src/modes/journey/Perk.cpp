#include "modes/journey/Perk.hpp"

#include "game/RuleBook.hpp"
#include "players/JourneyRecords.hpp"

namespace hangman {
namespace {

constexpr Names<Perk::Light, 4> lightNames{{"nothing", "first-letter", "last-letter", "repeated"}};

} // namespace

bool Perk::rewards(const Performance& performance) const {
    return (prize.lives > 0 || prize.points > 0 || prize.timesPoints > 1) && !performance.helped &&
           performance.hiddenPlaces >= prize.fewestHidden && performance.misses <= prize.mostMisses;
}

bool Perk::actsIn(const Round& round) const {
    const bool dodger = round.rules().kind == RuleKind::Dodger;
    if (round.over())
        return round.status() == Status::Won && rewards(performanceOf(round));
    if (round.untouched())
        return sweeps > 0 || shortest > 0 || (!dodger && (lights != Light::Nothing || paths > 1));
    const Turn& last = round.turns().back();
    const bool missed = last.outcome == Outcome::Miss || last.outcome == Outcome::WrongWord;
    return (last.freeMiss && perkEffects.freeMisses.contains(*last.freeMiss)) ||
           (missed && round.clueShown() && !round.helped() &&
            round.missCount() == perkEffects.clueAfterMisses) ||
           (dodger && round.guessCount() == perkEffects.guessesDodged);
}

Perk readPerk(const Fields& fields) {
    constexpr int mostPoints = 1000;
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
    fields.read("lives", perk.lives, -maxLives, maxLives);
    fields.read("toll", perk.toll, 0, mostPoints);
    perk.perkEffects = readPerkEffects(fields.object("twists"));
    const Fields prize = fields.object("prize");
    prize.read("fewest_hidden", perk.prize.fewestHidden, 0, maxLetters);
    prize.read("most_misses", perk.prize.mostMisses, 0, maxLives);
    prize.read("lives", perk.prize.lives, 0, maxLives);
    prize.read("times_points", perk.prize.timesPoints, 1, mostTimes);
    prize.read("points", perk.prize.points, 0, mostPoints);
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
            {"lives", perk.lives},
            {"toll", perk.toll},
            {"twists", perkEffectsJson(perk.perkEffects)},
            {"prize",
             {{"fewest_hidden", prize.fewestHidden},
              {"most_misses", prize.mostMisses},
              {"lives", prize.lives},
              {"points", prize.points},
              {"times_points", prize.timesPoints}}}};
}

} // namespace hangman
