#pragma once

#include <string>
#include <vector>

namespace hangman {

// How a child is getting on with First words.
struct Beginner {
    static constexpr int winsInRow = 5;
    static constexpr int stages = 4;

    int step = 0;                      // It rises with each win, and falls after a loss.
    std::vector<std::string> stickers; // These are the words that were won in the latest row.

    void add(const std::string& word, bool won);
    // Words and keys grow from stage 0.
    int stage() const;
    bool operator==(const Beginner&) const = default;
};

} // namespace hangman
