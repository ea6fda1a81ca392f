#pragma once

#include "core/Phrase.hpp"

#include <functional>

namespace hangman {

// Says phrases in one language. Whatever it has no sound translation for, it says in English.
class Catalog {
public:
    // Gives the translation of a message, in the form that its count needs, or null if there is none.
    using Lookup = std::function<const char*(const Phrase&)>;

    Catalog() = default;
    explicit Catalog(Lookup lookup) : m_lookup(std::move(lookup)) {}

    std::string operator()(const Phrase& phrase) const;

    std::string language = "en";
    // It fills {restartKey} in any message, since it follows the keyboard's layout.
    std::string restartKey = "Z";

private:
    // Returns false if the pattern names an argument that there is not.
    bool fill(std::string_view pattern, const Arguments& arguments, std::string& said) const;
    std::string sayMessage(const Phrase& phrase) const;

    Lookup m_lookup;
};

inline std::string inEnglish(const Phrase& phrase) {
    return Catalog()(phrase);
}

} // namespace hangman
