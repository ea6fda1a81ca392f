#include "ui/EmojiFont.hpp"

#include "ui/Geometry.hpp"

#include <hb-ot.h>
#include <png.h>

#include <array>

// Debian 12 has only the first version of this library, and newer systems have the second.
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STBIR_DEFAULT_FILTER_DOWNSAMPLE STBIR_FILTER_CATMULLROM
#if __has_include(<stb_image_resize2.h>)
#define HANGMAN_STB_RESIZE_2
#include <stb_image_resize2.h>
#else
#include <stb_image_resize.h>
#endif

namespace hangman::ui {
namespace {

ColourImage decodePng(const char* bytes, std::size_t length) {
    constexpr unsigned largestSide = 1024;
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    if (png_image_begin_read_from_memory(&png, bytes, length) == 0)
        return {};
    png.format = PNG_FORMAT_RGBA;
    ColourImage image{png.width, png.height};
    if (std::max(png.width, png.height) <= largestSide) {
        image.pixels.resize(std::size_t{4} * png.width * png.height);
        if (png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr) != 0)
            return image;
    }
    png_image_free(&png);
    return {};
}

// Scales on the CPU, since scaling down well in the driver would need mipmaps and another shader.
ColourImage resized(const ColourImage& image, unsigned width, unsigned height) {
    ColourImage result{width, height, std::vector<std::uint8_t>(std::size_t{4} * width * height)};
    const auto side = [](unsigned pixels) { return static_cast<int>(pixels); };
#ifdef HANGMAN_STB_RESIZE_2
    stbir_resize_uint8_linear(image.pixels.data(), side(image.width), side(image.height), 0,
                              result.pixels.data(), side(width), side(height), 0, STBIR_RGBA);
#else
    stbir_resize_uint8_generic(image.pixels.data(), side(image.width), side(image.height), 0,
                               result.pixels.data(), side(width), side(height), 0, 4, 3, 0, STBIR_EDGE_CLAMP,
                               STBIR_FILTER_DEFAULT, STBIR_COLORSPACE_LINEAR, nullptr);
#endif
    return result;
}

} // namespace

EmojiFont::EmojiFont(Path file) : m_file(std::move(file)), m_font(nullptr, hb_font_destroy) {}

// If the file is missing, the font has no glyphs.
hb_font_t* EmojiFont::font() {
    if (m_font)
        return m_font.get();
    hb_blob_t* blob = hb_blob_create_from_file(pathText(m_file).c_str());
    // HarfBuzz cannot open every Windows path.
    if (hb_blob_get_length(blob) == 0 && pathExists(m_file)) {
        hb_blob_destroy(blob);
        m_bytes = readFile(m_file);
        blob = hb_blob_create(m_bytes.data(), static_cast<unsigned>(m_bytes.size()), HB_MEMORY_MODE_READONLY,
                              nullptr, nullptr);
    }
    hb_face_t* face = hb_face_create(blob, 0);
    m_font.reset(hb_font_create(face));
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return m_font.get();
}

unsigned EmojiFont::glyphOf(std::u32string_view emoji) {
    const auto [known, isNew] = m_glyphs.try_emplace(std::u32string(emoji), 0);
    if (!isNew || emoji.empty() || hb_ot_color_has_png(hb_font_get_face(font())) == 0)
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
    const std::unique_ptr<hb_blob_t, decltype(&hb_blob_destroy)> png(
        hb_ot_color_glyph_reference_png(font(), glyphOf(emoji)), hb_blob_destroy);
    unsigned length = 0;
    const char* bytes = hb_blob_get_data(png.get(), &length);
    const ColourImage image = length > 0 && height > 0 ? decodePng(bytes, length) : ColourImage();
    return image.pixels.empty()
               ? image
               : resized(image, static_cast<unsigned>(std::lround(toFloat(height) * width)), height);
}

} // namespace hangman::ui
