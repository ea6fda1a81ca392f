#pragma once

#include "modes/lists/ListMode.hpp"

namespace hangman {

// Each word of a list, once, and then a few tricky words that are due from other lists.
// Practice that was left half-way is the tail of the same game.
ModeEntry playThrough(SharedList list, Clues clues, const Assignment& assignment = {});
SharedMode readPlayThrough(const Fields& file);

} // namespace hangman
