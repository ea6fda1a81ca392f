#pragma once

#include "core/Phrase.hpp"
#include "platform/Voice.hpp"

namespace hangman {

// SAPI on Windows, and eSpeak NG elsewhere.
std::unique_ptr<Voice> systemVoice();

// How to get one on this system.
Phrase adviceOnMissingVoice(const std::string& languageName);

// With nothing left in it that a synthesiser would obey, or would read out by name.
std::string plainForSpeech(std::string_view text);

} // namespace hangman
