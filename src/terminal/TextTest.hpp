#pragma once

#include "setup/Options.hpp"
#include "terminal/Console.hpp"

namespace hangman {

// Gives --player the test that --assignment names. Each line is one answer. Throws Error.
void giveTest(GameData& data, const Options& options, Console& console);

} // namespace hangman
