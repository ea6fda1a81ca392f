#pragma once

#include "ui/FontFile.hpp"

#include <cstdint>
#include <memory>
#include <unordered_map>

struct hb_font_t;

namespace hangman::ui {

// Each pixel has four bytes: red, green, blue and alpha.
struct ColourImage {
    unsigned width = 0;
    unsigned height = 0;
    std::vector<std::uint8_t> pixels;
};

// The pictures of Noto Color Emoji, from its bitmap build or its COLRv1 one. The file is opened when the
// first is asked for.
class EmojiFont {
public:
    // Every picture has this width, as a multiple of its height.
    static constexpr float width = 136.0F / 128;
    // A picture has 128 rows, and blurs if it is shown at much over twice that.
    static constexpr float tallestPixels = 288;

    explicit EmojiFont(Path file);

    bool has(std::u32string_view emoji) { return glyphOf(emoji) != 0; }
    // Returns an empty image if the font has no such picture.
    ColourImage draw(std::u32string_view emoji, unsigned height);

private:
    unsigned glyphOf(std::u32string_view emoji);
    hb_font_t* font();

    Path m_file;
    CairoFont m_pictures;
    std::unique_ptr<hb_font_t, void (*)(hb_font_t*)> m_font;
    std::unordered_map<std::u32string, unsigned> m_glyphs;
};

} // namespace hangman::ui
