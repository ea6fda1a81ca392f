#pragma once

#include "game/Mode.hpp"

namespace hangman {

// Plays the word of a date, which is the same for everybody. Throws as checkDailyDate() does.
// An empty language stands for that of the player's words.
ModeEntry dailyWord(Date date, Date today, const std::string& language = "");
SharedMode readDaily(const Fields& file);

} // namespace hangman
