#pragma once

#include "modes/journey/Journey.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "ui/Ui.hpp"

namespace hangman::screens {

ui::Extent heightOfJourneyMap(const ui::Ui& ui);
// Draws the stops in a row, beside the level's scene.
void drawJourneyMap(ScreenContext& context, ui::Rect area, const Journey& journey);

} // namespace hangman::screens
