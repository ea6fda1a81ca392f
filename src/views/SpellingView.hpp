#pragma once

#include "core/Round.hpp"
#include "ui/Ui.hpp"

namespace hangman::views {

// Shows the word on its own, as large as the area allows.
void showWholeWord(ui::Ui& ui, const Round& round, LetterCase letters, ui::Rect area);
// Shows the round's last misspelling above the right spelling, with each mistake marked.
void showSlips(ui::Ui& ui, const Round& round, LetterCase letters, ui::Rect area);

} // namespace hangman::views
