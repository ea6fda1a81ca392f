#pragma once

#include "ui/Frame.hpp"

namespace hangman::desktop {

// Draws a picture into an image file with no window, though it needs a display. Throws Error.
void saveSnapshot(ui::Fonts& fonts, const ui::Picture& picture, const Path& file);

} // namespace hangman::desktop
