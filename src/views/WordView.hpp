#pragma once

#include "core/Round.hpp"
#include "ui/Ui.hpp"

namespace hangman::views {

// A box for each character of a spelling, as large as the area allows. Lines break at gaps
// where they can.
std::vector<ui::Rect> layOutWord(ui::Ui& ui, std::u32string_view spelling, ui::Rect area, float largestCell);
void drawLetter(ui::Ui& ui, std::u32string glyph, ui::Rect cell, ui::Colour colour);
enum class Underline { Solid, Dotted };
void drawUnderline(ui::Ui& ui, ui::Rect cell, Underline underline, ui::Ink ink);

// How much of an area's height the word of a round fills.
float heightOfWord(ui::Ui& ui, const Round& round, ui::Rect area);
// The word of a round. The letters of `freshKey` land, starting at `freshSince`.
void showWord(ui::Ui& ui, const Round& round, LetterCase letters, ui::Rect area, char32_t freshKey,
              double freshSince);
// The whole-word guesses that were wrong, struck through.
void showWrongWords(ui::Ui& ui, const Round& round, LetterCase letters, ui::Rect area);

} // namespace hangman::views
