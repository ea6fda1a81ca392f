#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "wording/Messages.hpp"

namespace hangman::screens {

// The part of a round above the keys: the topic or the clue, the word, the wrong words and the message.
struct Puzzle {
    Message message;
    char32_t freshKey = 0; // The last move played this key.
    double movedAt = 0;
    bool paused = false;
    bool guessingWord = false; // The Guess Word card is open, and shows the word itself.

    void show(ScreenContext& context, Game& game, ui::Rect area) const;
};

} // namespace hangman::screens
