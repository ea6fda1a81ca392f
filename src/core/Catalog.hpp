#pragma once

#include "core/Phrase.hpp"

#include <functional>

namespace hangman {

// Turns phrases into text in one language. It uses English where a translation is missing or faulty.
class Catalog {
public:
    // Gives the translation of a message, in the form that its count needs, or null if there is none.
    using Lookup = std::function<const char*(const Phrase&)>;

    Catalog() = default;
    explicit Catalog(Lookup lookup) : m_lookup(std::move(lookup)) {}

    std::string operator()(const Phrase& phrase) const;

    std::string language = "en";
    // Fills {restartKey} in any message. The key's name depends on the keyboard layout.
    std::string restartKey = "Z";

private:
    // Returns false if the pattern names an argument that does not exist.
    bool fill(std::string_view pattern, const Arguments& arguments, std::string& said) const;
    std::string sayMessage(const Phrase& phrase) const;

    Lookup m_lookup;
};

inline std::string inEnglish(const Phrase& phrase) {
    return Catalog()(phrase);
}

} // namespace hangman
