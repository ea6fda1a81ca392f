#pragma once

#include "core/Catalog.hpp"
#include "setup/Options.hpp"

namespace hangman::desktop {

// Opens the window and plays until it is closed. Returns the exit code.
int launch(const Options& options, const Catalog& say);

} // namespace hangman::desktop
