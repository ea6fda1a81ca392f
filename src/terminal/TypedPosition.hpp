#pragma once

#include "core/Alphabet.hpp"
#include "core/Position.hpp"
#include "core/Rules.hpp"

#include <string>

namespace hangman {

// A position as it is typed for the solve command.
struct TypedPosition {
    std::string pattern;
    std::string missed;
    int lives = Rules{}.lives;
};

// Throws Error if no round could reach this position.
Position positionOf(const TypedPosition& typed, const Alphabet& alphabet);

} // namespace hangman
