#pragma once

#include "game/Mode.hpp"
#include "modes/journey/Journey.hpp"

namespace hangman {

constexpr std::string_view journeyModeName = "journey";

// Returns null if the deal is of another mode.
const Journey* journeyOf(const Deal& deal);
DealFilter anyJourney();
// Starts at the first stop, in the player's language.
ModeEntry newJourney(JourneyRules rules);
// Goes on to the next stop. The perk and the path must already be chosen.
ModeEntry journeyOnward(JourneyRules rules, Journey journey);
SharedMode readJourneyMode(const Fields& file);

} // namespace hangman
