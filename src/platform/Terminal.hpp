#pragma once

#include <chrono>
#include <optional>
#include <string>

// Console needs these functions from each system.
namespace hangman::terminal {

// Whether input and output are both terminals.
bool isInteractive();
// Returns whether standard output will obey escape sequences.
bool enableEscapes();
// Returns the next bytes of standard input, an empty string at its end, or nothing if the time runs out.
std::optional<std::string> read(std::optional<std::chrono::milliseconds> timeout);
void dropHalfTypedLine();

} // namespace hangman::terminal
