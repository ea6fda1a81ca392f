#pragma once

#include "import/ListReading.hpp"

namespace hangman {

// Cleans the cells of the reading's sheet into its entries, and says what is skipped or set aside.
void gatherEntries(ListReading& reading);

} // namespace hangman
