#pragma once

#include "core/Date.hpp"
#include "core/Entry.hpp"

// Dates, amounts and names, as parts of sentences or on their own.
namespace hangman {

Phrase longDate(Date date);     // 7 March 2026
Phrase monthAndYear(Date date); // March 2026
// From Monday, which is 0.
Phrase shortWeekday(std::size_t day);
// Never 0% or 100% unless it is exactly so.
Phrase percent(double chance);
Phrase inSeconds(double seconds);
Phrase titleOf(Difficulty difficulty);

Phrase dodgerName();

} // namespace hangman
