#pragma once

#include "game/Mode.hpp"

namespace hangman {

// Plays against the Dodger from the menu, without changing the player's choice of rules.
ModeEntry againstTheDodger();
SharedMode readDodger(const Fields& file);

// This is the same mode, for a player who has chosen the Dodger's rules.
SharedMode ordinaryDodgerMode();
Deal dealAgainstDodger(Dealer dealer, SharedMode mode);

} // namespace hangman
