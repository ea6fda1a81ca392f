#pragma once

#include "core/Phrase.hpp"

namespace hangman {

struct ListText {
    std::string text;
    std::string guessedEncoding; // It is empty if the file is Unicode, or its encoding was named.
};

// A file of any kind, as text that can be read and edited. With no `encoding`, that is guessed. Throws Error
// with the end of a sentence.
ListText textOfList(std::string_view bytes, const std::string& encoding);

// The first few words that have a letter beyond ASCII, as an encoding reads them.
std::string accentedWordsIn(std::string_view bytes, const std::string& encoding);
// For the terminal, which cannot ask whether a guess is right.
Phrase describeGuessedEncoding(std::string_view bytes, const std::string& encoding);

} // namespace hangman
