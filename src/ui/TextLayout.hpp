#pragma once

#include "ui/Frame.hpp"

namespace hangman::ui {

enum class Align { Left, Centre, Right };

enum class Overflow {
    Shrink, // one line for as long as that stays readable
    Wrap,
    Elide, // for table cells, where the start is enough
};

struct TextStyle {
    float size = 20;
    Ink ink = Ink::Text;
    Weight weight = Weight::Regular;
    Align align = Align::Centre;
    Overflow overflow = Overflow::Shrink;
};

// Sets text as large as its style asks and its box allows, in the middle of the box's height.
std::vector<TextRun> layOutText(Fonts& fonts, std::u32string_view characters, Rect box,
                                const TextStyle& style);

} // namespace hangman::ui
