#pragma once

#include "ui/Ui.hpp"

namespace hangman::screens {

struct ScreenContext;

// Each screen is given the parts of the game that it uses when it is made.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    // An Error that escapes is shown to the player.
    virtual void show(ScreenContext& context) = 0;
    // Saves unsaved work when the game closes with no chance to ask about it.
    virtual void saveUnsavedWork() {}
    // A dialog is drawn over the screen that opened it.
    virtual bool isDialog() const { return false; }
    // Zooming the whole canvas would take room from a word and its keys, so their screens zoom only the text.
    virtual ui::Zoom zoom() const { return ui::Zoom::WholeCanvas; }
};

} // namespace hangman::screens
