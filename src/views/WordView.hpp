#pragma once

#include "core/Round.hpp"
#include "ui/Ui.hpp"

namespace hangman::views {

constexpr float widestCell = 92;

// Returns a box for each character, as large as the area allows. Lines break at gaps where they can.
std::vector<ui::Rect> layOutWord(ui::Ui& ui, std::u32string_view spelling, ui::Rect area, float largestCell);
void drawLetter(ui::Ui& ui, std::u32string glyph, ui::Rect cell, ui::Colour colour);
enum class Underline { Solid, Dotted };
void drawUnderline(ui::Ui& ui, ui::Rect cell, Underline underline, ui::Ink ink);

// Returns how much of the area's height the round's word fills.
float heightOfWord(ui::Ui& ui, const Round& round, ui::Rect area);
// Shows the round's word. The letters of `freshKey` are animated, starting at `freshSince`.
void showWord(ui::Ui& ui, const Round& round, LetterCase letters, ui::Rect area, char32_t freshKey,
              double freshSince, float largestCell = widestCell);
// Shows the wrong whole-word guesses, struck through.
void showWrongWords(ui::Ui& ui, const Round& round, LetterCase letters, ui::Rect area);

} // namespace hangman::views
