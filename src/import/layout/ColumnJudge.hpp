#pragma once

#include "import/Sheet.hpp"
#include "words/Library.hpp"

namespace hangman {

// Guesses the role of each column of one of the sheet's grids, from its name and the cells in the sample.
void judgeColumns(Grid& grid, const Sample& sample, const Sheet& sheet, const ReadOptions& options,
                  Library& library);

} // namespace hangman
