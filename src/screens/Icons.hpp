#pragma once

#include "ui/Ui.hpp"

namespace hangman::screens {

enum class Icon { Calendar, TwoPlayers, Envelope, Thought, List, Chart };

// Strokes SVG path data, as far along as `drawn`.
void drawPath(ui::Ui& ui, std::string_view path, ui::Vec origin, float scale, float width, ui::Ink ink,
              float drawn = 1);
void drawIcon(ui::Ui& ui, Icon icon, ui::Rect area);
// The name of the game, written stroke by stroke as `drawn` goes from 0 to 1.
void drawLogo(ui::Ui& ui, ui::Rect area, float drawn);

} // namespace hangman::screens
