#pragma once

#include "platform/Files.hpp"

#include <unordered_set>

namespace hangman {

// Reads a file that has one word on each line. Throws FileError.
std::vector<std::string> wordsIn(const Path& file);

// Only English has a dictionary. In other languages the game knows just its own words.
bool hasDictionary(std::string_view language);

// The common English words of the SCOWL lists, each part loaded when first needed. Throws FileError.
class Dictionary {
public:
    explicit Dictionary(Path folder) : m_folder(std::move(folder)) {}

    // The words are in alphabetical order, and are spelt the American way unless `language` is British.
    std::vector<std::string> words(std::string_view language) const;
    std::vector<std::string> wordsOfBothCountries() const;
    // Whether one is the British spelling of a word, and the other the American.
    bool areTwoSpellings(std::string_view british, std::string_view american);
    // Whether another word is said the same way.
    bool soundsLikeAnother(std::string_view word);

private:
    Path m_folder;
    std::unordered_set<std::string> m_british;
    std::unordered_set<std::string> m_homophones;
};

} // namespace hangman
