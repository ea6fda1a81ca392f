#pragma once

#include "core/Names.hpp"
#include "core/Phrase.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace hangman {

struct Entry {
    std::string word;
    std::string clue;
    std::string category;
    std::string picture;   // It is one emoji, or empty.
    std::string say;       // If it is not empty, the voice is given this in place of the word.
    bool familiar = false; // Marks a long word that a young child knows.

    bool operator==(const Entry&) const = default;
};

// A list gives this as an entry's picture to ask for no picture.
constexpr std::string_view noPicture = "none";

constexpr int minLetters = 2;
constexpr int maxLetters = 60;
constexpr std::size_t maxWordCharacters = 100;
constexpr std::size_t maxClueCharacters = 300;

// Cleans up a typed or imported word, so that it can be played.
std::string tidyWord(std::string_view raw);
int countLetters(std::string_view word);
// Says why a tidied word cannot be played, as a clause such as "it has no letters".
std::optional<Phrase> whyUnplayable(std::string_view word, int fewestLetters = minLetters);

enum class Difficulty { Easy, Medium, Hard };
constexpr Names<Difficulty, 3> difficultyNames{{"easy", "medium", "hard"}};
inline constexpr std::array difficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard};

Difficulty difficultyOf(std::string_view word);

} // namespace hangman
