#pragma once

#include "storage/Csv.hpp"
#include "words/Library.hpp"
#include "words/WordList.hpp"

namespace hangman {

// Both forms read back as the same entries, though only the table holds the pictures that a user chose.
Table listAsTable(const WordList& list, Library& library);
// Writes "word - clue" lines under "Category:" headings. If the reader could guess their layout wrongly, a
// first line turns guessing off.
std::string listAsEditableText(const WordList& list, Library& library);

} // namespace hangman
