#pragma once

#include <string>

namespace hangman {

// Removes what copying from a web page, a chat or a terminal leaves behind. Lines keep their numbers.
void dropCopyingDebris(std::string& content);
// Flash-card sites offer ";" in place of line ends.
void putCardsOnLines(std::string& content);

} // namespace hangman
