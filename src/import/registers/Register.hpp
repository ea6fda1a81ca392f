#pragma once

#include "core/Phrase.hpp"
#include "import/registers/RegisterTerms.hpp"
#include "words/Library.hpp"

namespace hangman {

// The names in a register, first name first. All else that it holds is dropped as it is read.
struct Register {
    std::string title; // It is empty if the register has none.
    std::vector<std::string> names;
    std::vector<std::size_t> skippedLines; // They are counted from 1.
    Phrase encodingNote;                   // It is empty unless the encoding was guessed.
    // If it is not clear which columns hold the names, there are no names, and this has each column's first
    // cells.
    std::vector<std::string> columnsToChooseFrom;
};

struct RegisterOptions {
    std::size_t longestName;
    std::string encoding;
    std::vector<NameColumn> columns;
};

// Parses text such as "surname,first-name,ignored". Throws Error.
std::vector<NameColumn> parseNameColumns(std::string_view names);
// Reads one name per line, or a table with columns for surname and first name, from any format that a word
// list can have. Throws an Error whose text completes the caller's sentence.
Register readRegister(std::string_view bytes, const Library& library, const RegisterOptions& options);
// Throws FileError, also if it holds no name.
Register readRegisterFile(const Path& file, const Library& library, const RegisterOptions& options);

} // namespace hangman
