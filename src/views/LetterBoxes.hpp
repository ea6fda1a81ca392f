#pragma once

#include "core/Round.hpp"
#include "ui/TextBuffer.hpp"
#include "ui/Ui.hpp"

namespace hangman::views {

enum class Clashes { Unmarked, Marked };

// Shows a whole-word guess as it is typed, with a box for each letter and the known letters filled in.
void showLetterBoxes(ui::Ui& ui, const Round& round, LetterCase letterCase, const ui::TextBuffer& typed,
                     ui::Rect area, Clashes clashes);

} // namespace hangman::views
