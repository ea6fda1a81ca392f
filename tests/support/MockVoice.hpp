#pragma once

#include "core/LanguageTag.hpp"
#include "platform/Voice.hpp"

#include <set>

namespace hangman::test {

// This voice records what it was last asked to say.
struct MockVoice final : Voice {
    Presence presenceIn(const std::string& language) override {
        return !answered                                    ? Presence::Unknown
               : languages.contains(baseLanguage(language)) ? Presence::Present
                                                            : Presence::Absent;
    }
    void say(std::vector<Utterance> utterances, int /*volume*/) override { said = std::move(utterances); }

    // Returns what was said, as "en: one | es: dos", and then forgets it.
    std::string heard() {
        std::string all;
        for (const Utterance& utterance : said)
            all += (all.empty() ? "" : " | ") + utterance.language + ": " + utterance.text;
        said.clear();
        return all;
    }

    std::set<std::string> languages{"en", "es"};
    bool answered = true;
    std::vector<Utterance> said;
};

} // namespace hangman::test
