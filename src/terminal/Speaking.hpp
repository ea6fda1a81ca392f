#pragma once

#include "wording/Dictation.hpp"

#include <thread>

namespace hangman {

// Says the word and its sentence. Returns false if there is no voice for it.
inline bool dictate(Voice& voice, const Entry& entry, const std::string& language, int volume) {
    while (voice.presenceIn(language) == Voice::Presence::Unknown)
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    if (voice.presenceIn(language) == Voice::Presence::Absent)
        return false;
    voice.say(dictationOf(entry, language), volume);
    return true;
}

} // namespace hangman
