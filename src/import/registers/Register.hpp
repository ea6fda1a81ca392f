#pragma once

#include "core/Phrase.hpp"
#include "platform/Files.hpp"

namespace hangman {

// The names in a register, first name first. All else that it holds is dropped as it is read.
struct Register {
    std::string title; // empty if it has none
    std::vector<std::string> names;
    std::vector<std::size_t> skippedLines; // They are counted from 1.
    Phrase encodingNote;                   // It is empty unless the encoding was guessed.
};

// A name a line, or a table with columns for surname and first name, in any file that a word list could be
// in. Throws Error with the end of a sentence.
Register readRegister(std::string_view bytes, std::size_t longestName, const std::string& encoding = {});
// Throws FileError, also if it holds no name.
Register readRegisterFile(const Path& file, std::size_t longestName, const std::string& encoding = {});

} // namespace hangman
