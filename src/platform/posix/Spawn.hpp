#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

namespace hangman {

// Starts a program from the PATH, with no shell. Its standard input and output default to /dev/null. It
// inherits none of the game's other open files, whichever thread opened them.
std::optional<pid_t> spawn(std::vector<std::string> command, std::optional<int> input = {},
                           std::optional<int> output = {});

} // namespace hangman
