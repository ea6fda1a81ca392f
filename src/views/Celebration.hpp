#pragma once

#include "ui/Ui.hpp"

namespace hangman::views {

// A row of three, of which `earned` are filled. While that is not whole, the last is still landing.
void drawStars(ui::Ui& ui, ui::Rect area, float earned, ui::Colour colour);
// It is thrown up from the middle of the area, and flutters down and fades as `share` goes from 0 to 1.
void drawConfetti(ui::Ui& ui, ui::Rect area, float share);
// It falls through the whole window once, and is gone.
void showConfettiShower(ui::Ui& ui, double since);

} // namespace hangman::views
