#include "players/Beginner.hpp"

#include <algorithm>

namespace hangman {

void Beginner::add(const std::string& word, bool won) {
    constexpr int stepsBack = 3;
    step = std::clamp(step + (won ? 1 : -stepsBack), 0, winsInRow * stages - 1);
    if (std::ssize(stickers) >= winsInRow)
        stickers.clear();
    if (won)
        stickers.push_back(word);
}

int Beginner::stage() const {
    return step / winsInRow;
}

} // namespace hangman
