#pragma once

#include <string>
#include <vector>

namespace hangman {

bool couldBeName(std::string_view cell);
// Whether it is written like "QUENNELL Tilda".
bool startsWithSurnameInCapitals(std::string_view written);
std::string withCapitalsMovedLast(std::string_view written);
bool endsInCapitals(std::string_view written);
// Cuts off what follows a name: anything after a bracket, a colon or a dash, a date, and words in small
// letters.
std::string_view withoutNote(std::string_view written);
// Puts the first name first. It is empty if no name is left.
std::string nameFrom(std::string written, std::size_t longest);

} // namespace hangman
