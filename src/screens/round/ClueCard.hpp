#pragma once

#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

// The card above the word shows its topic, picture and clue, with a button that reads them aloud.
struct ClueCard {
    Phrase topic;
    std::string picture;
    std::string clue;
    std::vector<Utterance> speech; // The button is hidden if this is empty or has no voice.

    ui::Extent height(ui::Ui& ui, float width) const;
    void show(ScreenContext& context, ui::Rect rect) const;
};

} // namespace hangman::screens
