#pragma once

#include "core/Rng.hpp"

#include <string>
#include <unordered_set>

namespace hangman::test {

// Returns a CSV file of distinct random words with clues. A tenth of the longer ones have an accent.
inline std::string longList(std::size_t count, std::size_t shortest = 4, std::size_t longest = 12) {
    std::string csv = "word,clue\n";
    std::unordered_set<std::string> words;
    for (Rng rng(1); words.size() < count;) {
        std::string word(shortest + rng.below(longest - shortest + 1), ' ');
        for (char& letter : word)
            letter = static_cast<char>('a' + rng.below(26));
        if (words.insert(word).second)
            csv += word + (word.size() > 6 && words.size() % 10 == 0 ? "é" : "") +
                   ",A clue of an ordinary length\n";
    }
    return csv;
}

} // namespace hangman::test
