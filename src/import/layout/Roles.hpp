#pragma once

#include "import/Sheet.hpp"
#include "words/Library.hpp"

// These steps give a sheet's rows and columns their roles. They run in this order.
namespace hangman {

// Finds the rows that name columns, and starts a grid at each.
void findColumnNames(Sheet& sheet, std::optional<Shape> shape, const Languages& languages);
// Tells titles, headings and remarks from entries, by how they differ from the rows around them.
void giveRowsRoles(Sheet& sheet, std::optional<Shape> shape, const Languages& languages);
// Judges columns by their names, and by what their cells look like.
void giveColumnsRoles(Sheet& sheet, const ReadOptions& options, Library& library);

} // namespace hangman
