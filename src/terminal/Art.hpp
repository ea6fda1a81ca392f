#pragma once

#include "core/Round.hpp"

namespace hangman {

std::string_view asciiLogo();
// Each lost life adds to the figure, and the last one completes it.
std::string asciiFigure(const Round& round);

} // namespace hangman
