#pragma once

#include "core/Date.hpp"
#include "words/WordSource.hpp"

#include <vector>

namespace hangman {

struct Result;

// A word of a list that was lost, or won with help or after a misspelling.
struct TrickyWord {
    std::string word;
    std::string language;
    WordSource source;
    std::string listName;
    int cleanWins = 0;
    Date last; // of the miss, or of the latest clean win

    // After 1, 3 and 7 days.
    Date due() const;
    bool operator==(const TrickyWord&) const = default;
};

constexpr int cleanWinsToLearn = 3;

// A miss starts a word again. It leaves after three clean wins, each on a later day.
void noteForTrickyWords(std::vector<TrickyWord>& words, const Result& result);
// Those that have waited longest come first.
std::vector<TrickyWord> dueOn(Date today, const std::vector<TrickyWord>& words, const std::string& language);

} // namespace hangman
