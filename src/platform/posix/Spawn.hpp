#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

namespace hangman {

// Starts a program from the PATH, with no shell. It gets these two as its standard input and output, or else
// /dev/null, and none of the game's other open files, whichever thread opened them.
std::optional<pid_t> spawn(std::vector<std::string> command, std::optional<int> input = {},
                           std::optional<int> output = {});

} // namespace hangman
