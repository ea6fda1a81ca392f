#pragma once

#include "core/Entry.hpp"
#include "storage/Json.hpp"

// These read and write entries in the game's own files.
namespace hangman {

Json entryJson(const Entry& entry);
Json entriesJson(const std::vector<Entry>& entries);
// An entry that cannot be played is a fault.
std::optional<Entry> readEntry(const Fields& fields);
std::vector<Entry> readEntries(const Fields& fields, const std::string& key);

} // namespace hangman
