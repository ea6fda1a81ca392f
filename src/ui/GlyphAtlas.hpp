#pragma once

#include "ui/Frame.hpp"

#include <map>
#include <unordered_map>

namespace hangman::ui {

// The glyphs of a picture at their real pixel size, packed into one square. Letters are white, so that they
// can be tinted. The first texel is solid, so that shapes can use the same texture.
class GlyphAtlas {
public:
    // Both rectangles are in pixels.
    struct Quad {
        Rect target;
        Rect source;
        Colour colour;
        const TextRun* slantedRun = nullptr;
    };
    struct Rows {
        unsigned first = 0;
        unsigned count = 0;
    };

    explicit GlyphAtlas(unsigned firstSide) { clear(firstSide); }

    // Returns the quads for each layer's text. A full atlas is emptied, and grows only if that is not enough.
    std::vector<std::vector<Quad>> place(const Picture& picture, Fonts& fonts);
    unsigned side() const { return m_side; }
    // Each pixel has four bytes: red, green, blue and alpha.
    const std::vector<std::uint8_t>& pixels() const { return m_pixels; }
    // Returns the rows that have changed since the last call.
    std::optional<Rows> takeChangedRows();

private:
    struct Glyph {
        Rect source;
        Vec offset;
    };

    void clear(unsigned side);
    // These three give nothing if the atlas is full.
    std::optional<Rect> add(const ColourImage& image);
    const Glyph* picture(Fonts& fonts, std::u32string_view emoji, unsigned height);
    const Glyph* glyph(Fonts& fonts, char32_t character, Weight weight, float pixelSize, unsigned phase);
    // Returns false if the atlas is full.
    bool placeRun(Fonts& fonts, const TextRun& run, float scale, std::vector<Quad>& quads);

    unsigned m_side = 0;
    std::unordered_map<std::uint64_t, Glyph> m_glyphs;
    using PictureKey = std::pair<std::u32string, unsigned>;
    std::map<PictureKey, Glyph> m_pictures;
    // Scaling is slow, so the results are kept in case the atlas fills up in the middle of a frame.
    std::map<PictureKey, ColourImage> m_justScaled;
    std::vector<std::uint8_t> m_pixels;
    std::optional<unsigned> m_firstChangedRow;
    unsigned m_freeX = 0;
    unsigned m_shelfY = 0;
    unsigned m_shelfHeight = 0;
};

} // namespace hangman::ui
