#pragma once

#include "play/Options.hpp"

namespace hangman::desktop {

// Opens the window and plays until it is closed. Returns the exit code.
int launch(const Options& options);

} // namespace hangman::desktop
