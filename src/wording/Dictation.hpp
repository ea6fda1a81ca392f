#pragma once

#include "core/Entry.hpp"
#include "platform/Voice.hpp"

namespace hangman {

// Dictates as a teacher does: the word, its sentence, and the word again.
inline std::vector<Utterance> dictationOf(const Entry& entry, const std::string& language) {
    const Utterance word{entry.word + '.', language};
    return entry.clue.empty() ? std::vector{word} : std::vector{word, {entry.clue, language}, word};
}

} // namespace hangman
