#pragma once

#include "game/Game.hpp"
#include "terminal/Console.hpp"

namespace hangman {

// The part of a round that depends on how the player answers. There is one for each Board.
class TextBoard {
public:
    virtual ~TextBoard() = default;

    // Presents the word if the board needs to, and returns the round's first message.
    virtual Message open(Message opening) = 0;
    // Plays a line that the player typed.
    virtual Message take(const std::string& typed) = 0;
    virtual void showFigure() = 0;
    virtual void showStakes() = 0;
    virtual void showWord() = 0;
    virtual void showEnding() = 0;
};

std::unique_ptr<TextBoard> lettersBoard(Game& game, Console& console);
std::unique_ptr<TextBoard> spellingBoard(Game& game, Console& console, const Settings& settings);

// One letter guesses a letter, and several guess the word.
Move moveFrom(const std::string& typed);

} // namespace hangman
