#pragma once

#include "core/Phrase.hpp"
#include "platform/Files.hpp"

namespace hangman {

// The names in a register, first name first. All else that it holds is dropped as it is read.
struct Register {
    std::string title; // It is empty if the register has none.
    std::vector<std::string> names;
    std::vector<std::size_t> skippedLines; // They are counted from 1.
    Phrase encodingNote;                   // It is empty unless the encoding was guessed.
};

// Reads one name per line, or a table with columns for surname and first name, from any format that a word
// list can have. Throws an Error whose text completes the caller's sentence.
Register readRegister(std::string_view bytes, std::size_t longestName, const std::string& encoding = {});
// Throws FileError, also if it holds no name.
Register readRegisterFile(const Path& file, std::size_t longestName, const std::string& encoding = {});

} // namespace hangman
