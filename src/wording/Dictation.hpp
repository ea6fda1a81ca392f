#pragma once

#include "core/Entry.hpp"
#include "platform/Voice.hpp"

namespace hangman {

// Returns what the voice is given for a word. Capitals are made small, or "US" would be spelt out.
std::string spokenWord(const Entry& entry, std::string_view language);
Utterance sayingOf(const Entry& entry, const std::string& language);
// Dictates as a teacher does: the word, its sentence, and the word again.
std::vector<Utterance> dictationOf(const Entry& entry, const std::string& language);

} // namespace hangman
