#pragma once

#include "ui/Ui.hpp"

namespace hangman::views {

enum class Icon { Envelope, Thought, Folder, File, Plus };

void drawIcon(ui::Ui& ui, Icon icon, ui::Rect area);

// Draws the name of the game, stroke by stroke as `drawn` goes from 0 to 1.
void drawLogo(ui::Ui& ui, ui::Rect area, float drawn);

} // namespace hangman::views
