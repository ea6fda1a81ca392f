#pragma once

#include "game/Mode.hpp"

namespace hangman {

// A word that a friend sent as a code.
ModeEntry challenge(const Entry& secret);
SharedMode readChallenge(const Fields& file);

} // namespace hangman
