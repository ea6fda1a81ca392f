#pragma once

#include "game/Mode.hpp"
#include "modes/journey/Journey.hpp"

namespace hangman {

constexpr std::string_view journeyModeName = "journey";

// Returns null if the deal is of another mode.
const Journey* journeyOf(const Deal& deal);
// A Journey at a level and the Journey of a day can both be waiting.
DealFilter levelJourney();
DealFilter dayJourney(Date date);
DealFilter journeyLike(const Journey& journey);
// These start at the first stop, in the player's language.
ModeEntry newJourney(JourneyRules rules, int level = 1);
ModeEntry journeyOfDay(JourneyRules rules, Date date);
// Goes on to the next stop. The perk and the path must already be chosen.
ModeEntry journeyOnward(JourneyRules rules, Journey journey);
SharedMode readJourneyMode(const Fields& file);

} // namespace hangman
