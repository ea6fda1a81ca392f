#pragma once

#include "game/Mode.hpp"

namespace hangman {

// Another go at a built-in word that the album shows as missed.
ModeEntry rematch(const std::string& language, const Entry& missed);
SharedMode readRematch(const Fields& file);

} // namespace hangman
