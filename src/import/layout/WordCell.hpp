#pragma once

#include "core/Entry.hpp"

#include <vector>

namespace hangman {

// Adds a cell's words to `entries`, without the marks and grammar notes around them. "quiet(ly)" and
// "mouse/mice" give two entries each.
void addEntriesOfCell(std::string_view cell, std::string clue, std::vector<Entry>& entries);

// Replaces Latin letters that stand in for their look-alikes in a Greek or Cyrillic word, and the
// other way round. Returns whether there were any.
bool mendLookAlikes(std::string& word);

} // namespace hangman
