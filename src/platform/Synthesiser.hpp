#pragma once

#include "platform/Voice.hpp"

#include <chrono>
#include <functional>
#include <set>

namespace hangman {

// A system's means of speech. Its calls wait, so it lives wholly on the voice's thread.
class Synthesiser {
public:
    // Sleeps for at most this long. Returns false as soon as the work in hand is no longer wanted.
    using Pause = std::function<bool(std::chrono::milliseconds)>;

    Synthesiser() = default;
    Synthesiser(const Synthesiser&) = delete;
    Synthesiser& operator=(const Synthesiser&) = delete;
    virtual ~Synthesiser() = default;

    virtual std::set<std::string> findLanguages(const Pause& pause) = 0;
    // In one of the languages that were found.
    virtual void speak(const Utterance& utterance, int volume, const Pause& pause) = 0;
};

std::unique_ptr<Synthesiser> systemSynthesiser();

} // namespace hangman
