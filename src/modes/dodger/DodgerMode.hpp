#pragma once

#include "game/Mode.hpp"

namespace hangman {

// Round after round against the Dodger, from the menu. It leaves the player's choice of rules as it is.
ModeEntry againstTheDodger();
SharedMode readDodger(const Fields& file);

// The same mode, for a player who has chosen the Dodger's rules.
SharedMode ordinaryDodgerMode();
Deal dealAgainstDodger(Dealer dealer, SharedMode mode);

} // namespace hangman
