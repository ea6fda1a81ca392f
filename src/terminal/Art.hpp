#pragma once

#include "core/Round.hpp"

namespace hangman {

std::string_view asciiLogo();
// Each life lost adds something, and the figure is whole on the last.
std::string asciiFigure(const Round& round);

} // namespace hangman
