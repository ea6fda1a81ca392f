#pragma once

#include "core/Date.hpp"
#include "core/Entry.hpp"

// These functions format dates, amounts and names, for use in sentences or on their own.
namespace hangman {

Phrase longDate(Date date);     // An example is "7 March 2026".
Phrase monthAndYear(Date date); // An example is "March 2026".
// Day 0 is Monday.
Phrase shortWeekday(std::size_t day);
// Never rounds to 0% or 100%. It shows them only when they are exact.
Phrase percent(double chance);
Phrase inSeconds(double seconds);
Phrase titleOf(Difficulty difficulty);

Phrase dodgerName();

} // namespace hangman
