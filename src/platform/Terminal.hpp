#pragma once

#include <chrono>
#include <optional>
#include <string>

// What Console needs of each system.
namespace hangman::terminal {

bool isAtBothEnds();
// Returns whether standard output will obey escape sequences.
bool enableEscapes();
// The next bytes of standard input, which are none at its end. No value if the time runs out first.
std::optional<std::string> read(std::optional<std::chrono::milliseconds> timeout);
void dropHalfTypedLine();

} // namespace hangman::terminal
