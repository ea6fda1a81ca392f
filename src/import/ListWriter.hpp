#pragma once

#include "import/formats/ListText.hpp"
#include "storage/Csv.hpp"
#include "words/Library.hpp"
#include "words/WordList.hpp"

namespace hangman {

// Both forms read back as the same entries, though only the table holds the pictures that a user chose.
Table listAsTable(const WordList& list, Library& library);
// Writes "word - clue" lines under "Category:" headings. Their kind is plain if the reader could guess their
// layout wrongly, or would ask about it.
ListText listAsEditableText(const WordList& list, Library& library);

} // namespace hangman
