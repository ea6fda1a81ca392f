#pragma once

#include "platform/Region.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace hangman {

using Table = std::vector<std::vector<std::string>>;

// CSV as Excel opens it: a byte-order mark, CRLF, and an apostrophe before what it would run as a formula.
std::string csvText(const Table& table, CsvSeparator separator = CsvSeparator::Comma);
// Undoes that apostrophe.
std::string_view withoutFormulaGuard(std::string_view cell);

} // namespace hangman
