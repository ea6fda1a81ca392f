#pragma once

#include <memory>
#include <string>
#include <vector>

namespace hangman {

struct Utterance {
    std::string text;
    std::string language;

    bool operator==(const Utterance&) const = default;
};

// Speaks text aloud. No call blocks.
class Voice {
public:
    enum class Presence { Unknown, Present, Absent };

    Voice() = default;
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;
    virtual ~Voice() = default;

    // The first call starts asking the system, and the result is Unknown until the system answers.
    virtual Presence presenceIn(const std::string& language) = 0;
    // Interrupts any current speech. An utterance is skipped if its language has no voice.
    virtual void say(std::vector<Utterance> utterances, int volume) = 0;
};

} // namespace hangman
