#pragma once

#include "import/ListReader.hpp"

namespace hangman::test {

Library& library();
// Reads a list and returns its entries as "word=clue@category", with bars between them.
std::string reads(std::string_view bytes, const ReadOptions& options = {});

} // namespace hangman::test
