#pragma once

#include "modes/journey/Journey.hpp"
#include "ui/Ui.hpp"

namespace hangman::screens {

ui::Extent heightOfJourneyMap(const ui::Ui& ui);
// A Journey with no stops is drawn as not yet begun.
void drawJourneyMap(ui::Ui& ui, ui::Rect area, const Journey& journey);

} // namespace hangman::screens
