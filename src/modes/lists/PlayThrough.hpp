#pragma once

#include "modes/lists/ListMode.hpp"

namespace hangman {

// Plays each word of a list once, and then a few tricky words that are due from other lists. Unfinished
// practice is resumed as part of the same game.
ModeEntry playThrough(SharedList list, Clues clues);
// The same for an assignment, with the words that the pupil has not played yet. `classId` is empty for
// homework.
ModeEntry practiceOf(const Assignment& assignment, const std::string& classId);
SharedMode readPlayThrough(const Fields& file);

} // namespace hangman
