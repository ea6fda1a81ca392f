#pragma once

#include "game/Mode.hpp"

namespace hangman {

// Plays the word of a date, which is the same for everybody. Throws as checkDailyDate() does.
ModeEntry dailyWord(Date date, Date today);
SharedMode readDaily(const Fields& file);

} // namespace hangman
