#pragma once

#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

// The card over the word: what it is about, its picture and its clue, and a button that reads them.
struct ClueCard {
    Phrase topic;
    std::string picture;
    std::string clue;
    std::vector<Utterance> speech; // with none, or no voice for it, there is no button

    ui::Extent height(ui::Ui& ui, float width) const;
    void show(ScreenContext& context, ui::Rect rect) const;
};

} // namespace hangman::screens
