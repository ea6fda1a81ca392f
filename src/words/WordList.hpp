#pragma once

#include "core/Alphabet.hpp"
#include "core/Entry.hpp"
#include "words/WordSource.hpp"

#include <map>

namespace hangman {

constexpr std::size_t maxEntries = 500'000;
constexpr std::size_t maxListBytes = std::size_t{32} << 20U;
constexpr std::size_t maxNameCharacters = 60;

// Whether a spelling test accepts e for é.
enum class Accents { Free, Count };
constexpr Names<Accents, 2> accentsNames{{"free", "count"}};

struct WordList {
    WordSource source;
    std::string name;
    std::string language; // It is empty if the list names none.
    Alphabet alphabet;
    std::vector<Entry> entries;
    Accents accents = Accents::Free;
    std::map<std::string, std::string> icons; // Each built-in category has an emoji.
    std::string credit;
    // Maps a built-in word or category to its name in another country, or in an earlier release.
    std::map<std::string, std::string> otherNames;
};

struct WordFilter {
    std::optional<Difficulty> difficulty;
    std::string category; // Empty means any category.

    bool accepts(const Entry& entry) const {
        return (category.empty() || entry.category == category) &&
               (!difficulty || difficultyOf(entry.word) == *difficulty);
    }
};

// The game's own titles of lists and categories are translated, and a user's stay as they were written.
Phrase listTitle(const WordSource& source, const std::string& name);
Phrase describeLockedList(const WordSource& source, const std::string& name);
// Returns the categories in order of first appearance.
std::vector<std::string> categoriesOf(const WordList& list);
// Returns the category as the list spells it, ignoring the case and accents of `name`.
std::optional<std::string> findCategory(const WordList& list, std::string_view name);
// Returns the filter's difficulty if it has words, or else the closest one that has.
std::optional<Difficulty> nearestDifficulty(const WordList& list, const WordFilter& filter);

} // namespace hangman
