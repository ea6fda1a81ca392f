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

// Speech. No call waits for it.
class Voice {
public:
    enum class Presence { Unknown, Present, Absent };

    Voice() = default;
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;
    virtual ~Voice() = default;

    // Unknown until the system has answered, which the first call asks it to do.
    virtual Presence presenceIn(const std::string& language) = 0;
    // Cuts short whatever is being said. What is in a language with no voice is passed over.
    virtual void say(std::vector<Utterance> utterances, int volume) = 0;
};

} // namespace hangman
