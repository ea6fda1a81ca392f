#pragma once

#include "play/Options.hpp"

#include <CLI/App.hpp>

namespace hangman {

void addSharedFlags(CLI::App& app, Options& options);
// Returns an exit code if the program should stop here: after --help, --version or a mistake.
std::optional<int> parseFlags(CLI::App& app, std::vector<std::string> arguments);

} // namespace hangman
