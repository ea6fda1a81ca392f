#pragma once

#include "platform/Region.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace hangman {

using Table = std::vector<std::vector<std::string>>;

// Formats CSV for Excel, with a byte-order mark, CRLF, and an apostrophe before any cell that looks like a
// formula.
std::string csvText(const Table& table, CsvSeparator separator = CsvSeparator::Comma);
// Removes the apostrophe that csvText() puts before a formula.
std::string_view withoutFormulaGuard(std::string_view cell);

} // namespace hangman
