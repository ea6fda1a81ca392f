#pragma once

#include "core/Phrase.hpp"
#include "platform/Files.hpp"
#include "words/TextKind.hpp"

namespace hangman {

struct ListText {
    std::string text;
    std::string guessedEncoding; // It is empty if the file is Unicode, or its encoding was named.
    TextKind kind = TextKind::Unknown;
};

// Judges by the ending of the file's name.
TextKind kindOfFile(const Path& file);

// Turns a file of any kind into editable text. An empty `encoding` is guessed. Throws an Error whose text
// completes the caller's sentence.
ListText textOfList(std::string_view bytes, const std::string& encoding);

// Returns the first few words that have a non-ASCII letter, decoded with this encoding.
std::string accentedWordsIn(std::string_view bytes, const std::string& encoding);
// This is for the terminal, which cannot ask whether the guess is right.
Phrase describeGuessedEncoding(std::string_view bytes, const std::string& encoding);

} // namespace hangman
