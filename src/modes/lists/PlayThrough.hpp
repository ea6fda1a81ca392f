#pragma once

#include "modes/lists/ListMode.hpp"

namespace hangman {

// Plays each word of a list once, and then a few tricky words that are due from other lists. Unfinished
// practice is resumed as part of the same game.
ModeEntry playThrough(SharedList list, Clues clues, const Assignment& assignment = {});
SharedMode readPlayThrough(const Fields& file);

} // namespace hangman
