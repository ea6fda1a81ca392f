#pragma once

#include "platform/Files.hpp"
#include "words/WordList.hpp"

// The game's English is British. One file holds the words, clues and titles that differ in America.
namespace hangman {

// Changes a list that is in American English. Any English list learns the other country's names. Throws
// FileError.
void applyAmericanDifferences(WordList& list, const Path& file);

} // namespace hangman
