#pragma once

#include "game/Mode.hpp"

namespace hangman {

ModeBook builtInModes();

} // namespace hangman
