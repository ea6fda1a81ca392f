#pragma once

#include "core/Phrase.hpp"
#include "platform/Voice.hpp"

#include <optional>
#include <set>

namespace hangman {

// Uses SAPI on Windows, and eSpeak NG elsewhere.
std::unique_ptr<Voice> systemVoice();

// Tells the user how to install a voice on this system.
Phrase adviceOnMissingVoice(const std::string& languageName);

// Chooses among a synthesiser's tags. The country comes from `language`, or else from the user's languages.
std::optional<std::string> voiceSuiting(std::string_view language,
                                        const std::vector<std::string>& usersLanguages,
                                        const std::set<std::string>& voices);

// Returns XML in which each marked letter is between `spellStart` and `spellEnd`. Anything else that a
// synthesiser would treat as a command or read out by name is removed.
std::string markupForSpeech(std::string_view text, std::string_view spellStart, std::string_view spellEnd);

} // namespace hangman
