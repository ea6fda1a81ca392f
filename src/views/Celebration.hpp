#pragma once

#include "ui/Ui.hpp"

namespace hangman::views {

// Draws three stars and fills `earned` of them. A fraction means that the last star is still landing.
void drawStars(ui::Ui& ui, ui::Rect area, float earned, ui::Colour colour);
// The confetti bursts from the middle of the area, then falls and fades as `share` goes from 0 to 1.
void drawConfetti(ui::Ui& ui, ui::Rect area, float share);
// The confetti falls through the whole window once.
void showConfettiShower(ui::Ui& ui, double since);

} // namespace hangman::views
