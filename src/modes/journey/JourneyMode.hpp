#pragma once

#include "game/Mode.hpp"
#include "modes/journey/Journey.hpp"

namespace hangman {

constexpr std::string_view journeyModeName = "journey";

// Null if the deal is of another mode.
const Journey* journeyOf(const Deal& deal);
DealFilter anyJourney();
// From the first stop, in the player's language.
ModeEntry newJourney(JourneyRules rules);
// To the next stop, with the perk and the path already chosen.
ModeEntry journeyOnward(JourneyRules rules, Journey journey);
SharedMode readJourneyMode(const Fields& file);

} // namespace hangman
