#pragma once

#include "core/Phrase.hpp"
#include "platform/Voice.hpp"

namespace hangman {

// Uses SAPI on Windows, and eSpeak NG elsewhere.
std::unique_ptr<Voice> systemVoice();

// Tells the user how to install a voice on this system.
Phrase adviceOnMissingVoice(const std::string& languageName);

// Removes anything that a synthesiser would treat as a command or read out by name.
std::string plainForSpeech(std::string_view text);

} // namespace hangman
