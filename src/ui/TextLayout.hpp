#pragma once

#include "ui/Frame.hpp"
#include "ui/Style.hpp"

namespace hangman::ui {

// Returns the height that the text needs at its style's size, when wrapped to `width`.
float heightOfText(Fonts& fonts, std::u32string_view characters, float width, const TextStyle& style);
// Lays out text at its style's size, or smaller if the box requires it, and centres it vertically.
std::vector<TextRun> layOutText(Fonts& fonts, std::u32string_view characters, Rect box,
                                const TextStyle& style);

} // namespace hangman::ui
