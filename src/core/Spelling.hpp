#pragma once

#include "core/Alphabet.hpp"
#include "core/Entry.hpp"

#include <span>
#include <vector>

namespace hangman {

// In a spelling test every key and apostrophe counts. Case, spaces and hyphens do not.
bool spellsRight(std::string_view typed, std::string_view word, const Alphabet& alphabet);

// What a marked test asks for, besides the right letters.
struct Marking {
    bool accents = true;
    bool capitals = true; // A capital that the word has is needed. An extra one is never a mistake.
};
bool spellsRight(std::string_view typed, std::string_view word, const Alphabet& alphabet, Marking marking);
// Capitals mean nothing in a list that starts every word with one.
bool capitalsMatterIn(std::span<const Entry> entries);

// Returns how long a word is shown when no voice can say it.
double secondsToLookAt(std::string_view word);

// One place of a typed spelling, compared with the right spelling. A missing character is 0.
struct SpeltPlace {
    char32_t typed;
    char32_t right;
    bool agrees;
};
// Aligns the spellings with the fewest edits, so that one missing letter does not make the rest look wrong.
std::vector<SpeltPlace> compareSpelling(std::string_view typed, std::string_view word,
                                        const Alphabet& alphabet);

} // namespace hangman
