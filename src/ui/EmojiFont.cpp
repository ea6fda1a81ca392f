#include "ui/EmojiFont.hpp"

#include "core/Error.hpp"
#include "ui/Geometry.hpp"

#include <cairo.h>
#include <hb.h>

#include <span>

namespace hangman::ui {
namespace {

// Cairo multiplies each colour by its alpha, and packs a pixel into one number.
ColourImage imageOf(cairo_surface_t* surface, unsigned width, unsigned height) {
    cairo_surface_flush(surface);
    const auto* first = reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(surface));
    ColourImage image{width, height};
    image.pixels.reserve(std::size_t{4} * width * height);
    for (const std::uint32_t pixel : std::span(first, std::size_t{width} * height)) {
        const std::uint32_t alpha = pixel >> 24U;
        for (const unsigned shift : {16U, 8U, 0U})
            image.pixels.push_back(static_cast<std::uint8_t>(
                alpha == 0 ? 0 : std::min(255U, (pixel >> shift & 255U) * 255 / alpha)));
        image.pixels.push_back(static_cast<std::uint8_t>(alpha));
    }
    return image;
}

} // namespace

EmojiFont::EmojiFont(Path file) : m_file(std::move(file)), m_font(nullptr, hb_font_destroy) {}

// If the file is missing or damaged, the font has no glyphs, and the game goes on without pictures.
hb_font_t* EmojiFont::font() {
    if (m_font)
        return m_font.get();
    try {
        auto file = std::make_unique<FontFile>(m_file);
        hb_face_t* face = hb_face_create(file->bytes(), 0);
        m_font.reset(hb_font_create(face));
        hb_face_destroy(face);
        m_pictures = cairoFontOf(std::move(file));
    } catch (const FileError&) {
        m_font.reset(hb_font_get_empty());
    }
    return m_font.get();
}

unsigned EmojiFont::glyphOf(std::u32string_view emoji) {
    const auto [known, isNew] = m_glyphs.try_emplace(std::u32string(emoji), 0);
    if (!isNew || emoji.empty())
        return known->second;
    if (emoji.size() == 1) {
        hb_font_get_nominal_glyph(font(), emoji.front(), &known->second);
        return known->second;
    }
    // A flag or a family emoji is a ligature. If it is too new for the font, its first part is shown.
    const std::vector<std::uint32_t> points(emoji.begin(), emoji.end());
    const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> buffer(hb_buffer_create(),
                                                                            hb_buffer_destroy);
    hb_buffer_add_utf32(buffer.get(), points.data(), static_cast<int>(points.size()), 0, -1);
    hb_buffer_set_direction(buffer.get(), HB_DIRECTION_LTR);
    hb_shape(font(), buffer.get(), nullptr, 0);
    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
    return known->second = count > 0 ? glyphs->codepoint : 0;
}

ColourImage EmojiFont::draw(std::u32string_view emoji, unsigned height) {
    // In both builds of the font, a picture of 128 rows has an em of 109 and its baseline at 101.
    const double row = height / 128.0;
    const cairo_glyph_t glyph{glyphOf(emoji), 0, 101 * row};
    if (glyph.index == 0 || height == 0)
        return {};
    const auto columns = static_cast<unsigned>(std::lround(toFloat(height) * width));
    const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, static_cast<int>(columns), static_cast<int>(height)),
        cairo_surface_destroy);
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> pen(cairo_create(surface.get()), cairo_destroy);
    cairo_set_font_face(pen.get(), m_pictures.get());
    cairo_set_font_size(pen.get(), 109 * row);
    cairo_show_glyphs(pen.get(), &glyph, 1);
    return cairo_status(pen.get()) == CAIRO_STATUS_SUCCESS ? imageOf(surface.get(), columns, height)
                                                           : ColourImage();
}

} // namespace hangman::ui
