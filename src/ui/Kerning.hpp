#pragma once

#include "ui/Fonts.hpp"

#include <array>

// Andika comes with no kerning pairs, so they are worked out from the shapes of its letters.
namespace hangman::ui {

// How far a glyph's ink stays from each side of its advance, row by row, in ems.
struct Silhouette {
    static constexpr int pixelsPerEm = 32;
    static constexpr int rowsAboveBaseline = 32;
    using Margins = std::array<float, 44>;

    Silhouette(const GlyphImage& image, float advance);

    Margins left{};
    Margins right{};
};

// Returns a kerning in ems, never above 0. It narrows the gap in a pair such as AV or To.
float kerningBetween(const Silhouette& first, const Silhouette& second);

} // namespace hangman::ui
