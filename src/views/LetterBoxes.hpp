#pragma once

#include "core/Round.hpp"
#include "ui/TextBuffer.hpp"
#include "ui/Ui.hpp"

namespace hangman::views {

enum class Clashes { Unmarked, Marked };

// A whole-word guess as it is typed: a box for each letter, with the known ones already in place.
void showLetterBoxes(ui::Ui& ui, const Round& round, LetterCase letterCase, const ui::TextBuffer& typed,
                     ui::Rect area, Clashes clashes);

} // namespace hangman::views
