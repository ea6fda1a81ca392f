#pragma once

#include <string>
#include <vector>

namespace hangman {

// These functions read the user's language and regional settings from the system.

// Returns names such as "pt_BR" or "pt-BR", with the preferred language first.
std::vector<std::string> systemLanguages();

enum class Paper { A4, Letter };

Paper systemPaper();
// The separator that the user's spreadsheet expects. It is a semicolon where the decimal mark is a comma.
enum class CsvSeparator { Comma = ',', Semicolon = ';' };
CsvSeparator systemCsvSeparator();

} // namespace hangman
