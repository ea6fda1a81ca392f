#pragma once

#include "import/ListReading.hpp"
#include "words/Library.hpp"

namespace hangman {

// Reads a user's list in any format. The list may come out empty. If it cannot be read at all, this throws an
// Error whose text completes the caller's sentence.
ListReading readList(std::string_view bytes, Library& library, ReadOptions options = {});
// Names the list after the file. Throws FileError, also if no entry can be played.
ListReading readListFile(const Path& file, Library& library, ReadOptions options = {});
// Stops reading as soon as the file is known to be over the size limit.
std::string readListBytes(const Path& file);
std::string listNameOf(const Path& file);

} // namespace hangman
