#pragma once

#include "import/ListReader.hpp"
#include "storage/Json.hpp"

namespace hangman::test {

Library& library();
Path fixture(const std::string& name);
// Writes a list as the editor shows it, and reads that back.
std::vector<Entry> afterEditing(const WordList& list);
// Whether the entries are those of a sample's expected.json, which may leave out clues and categories.
bool areAsExpected(const std::vector<Entry>& entries, const Json& expected);
// Reads a list and returns its entries as "word=clue@category", with bars between them.
std::string reads(std::string_view bytes, const ReadOptions& options = {});

} // namespace hangman::test
