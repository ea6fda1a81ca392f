#pragma once

#include "platform/Voice.hpp"

#include <chrono>
#include <functional>
#include <set>

namespace hangman {

// A system's speech engine. Its calls block, so only the voice's thread uses it.
class Synthesiser {
public:
    // Sleeps for at most the given time. Returns false as soon as the current work is cancelled.
    using Pause = std::function<bool(std::chrono::milliseconds)>;

    Synthesiser() = default;
    Synthesiser(const Synthesiser&) = delete;
    Synthesiser& operator=(const Synthesiser&) = delete;
    virtual ~Synthesiser() = default;

    // Returns tags in small letters. A voice is listed with its country and without, as "en-us" and "en".
    virtual std::set<std::string> findLanguages(const Pause& pause) = 0;
    // The utterance must be in a language that findLanguages() returned.
    virtual void speak(const Utterance& utterance, int volume, const Pause& pause) = 0;
};

std::unique_ptr<Synthesiser> systemSynthesiser();

} // namespace hangman
