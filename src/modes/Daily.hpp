#pragma once

#include "game/Mode.hpp"

namespace hangman {

// The word of a date, which is the same for everybody. Throws as checkDailyDate() does.
ModeEntry dailyWord(Date date, Date today);
SharedMode readDaily(const Fields& file);

} // namespace hangman
