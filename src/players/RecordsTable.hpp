#pragma once

#include "players/Records.hpp"
#include "words/Library.hpp"

namespace hangman {

// Lists the records overall, by difficulty, by rule set and by list, under a row of headings.
std::vector<std::vector<Phrase>> recordsTable(const Records& records, const std::vector<Rules>& ruleSets,
                                              const std::vector<SharedList>& lists);

} // namespace hangman
