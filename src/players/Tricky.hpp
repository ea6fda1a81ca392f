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
    Date last; // It is the date of the miss, or of the latest clean win.

    // The word is due again after 1, 3 and then 7 days.
    Date due() const;
    bool operator==(const TrickyWord&) const = default;
};

constexpr int cleanWinsToLearn = 3;

// A miss resets a word's progress. The word is removed after three clean wins, each on a later day.
void noteForTrickyWords(std::vector<TrickyWord>& words, const Result& result);
// Those that have waited longest come first.
std::vector<TrickyWord> dueOn(Date today, const std::vector<TrickyWord>& words, const std::string& language);

} // namespace hangman
