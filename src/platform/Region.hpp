#pragma once

#include <string>
#include <vector>

namespace hangman {

// What the system says of where and how its user lives.

// As codes such as "pt", the favourite first.
std::vector<std::string> systemLanguages();

enum class Paper { A4, Letter };

Paper systemPaper();
// What the user's spreadsheet expects. Where a comma is the decimal mark, that is a semicolon.
enum class CsvSeparator { Comma = ',', Semicolon = ';' };
CsvSeparator systemCsvSeparator();

} // namespace hangman
