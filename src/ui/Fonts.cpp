#include "ui/Fonts.hpp"

#include "core/Emoji.hpp"
#include "core/Text.hpp"
#include "ui/Geometry.hpp"
#include "ui/Kerning.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H

#include <array>
#include <optional>
#include <unordered_map>
#include <utility>

namespace hangman::ui {

struct Fonts::Faces {
    struct Face {
        Path file;
        std::optional<FontFile> opened;

        FT_Face open() { return (opened ? *opened : opened.emplace(file)).face(); }
    };
    struct Glyph {
        FT_Face face;
        FT_UInt index;
        float advance;
        std::optional<Silhouette> silhouette;
    };

    Glyph& glyph(char32_t character, Weight weight) {
        const auto style = static_cast<std::size_t>(weight);
        if (const auto found = glyphs.at(style).find(character); found != glyphs.at(style).end())
            return found->second;
        FT_Face face = main.at(style).open();
        if (FT_Get_Char_Index(face, character) == 0)
            face = fallback.at(style).open();
        const FT_UInt index = FT_Get_Char_Index(face, character);
        FT_Fixed advance = 0;
        FT_Get_Advance(face, index, FT_LOAD_NO_SCALE, &advance);
        return glyphs.at(style)[character] = {face, index, toFloat(advance) / toFloat(face->units_per_EM)};
    }

    std::array<Face, 2> main;
    std::array<Face, 2> fallback;
    std::array<std::unordered_map<char32_t, Glyph>, 2> glyphs;
    std::array<std::unordered_map<std::uint64_t, float>, 2> pairs;
};

constexpr const char* emojiFile = "NotoColorEmoji.ttf";

Fonts::Fonts(const Path& folder) : m_faces(std::make_unique<Faces>()), m_emoji(folder / emojiFile) {
    m_faces->main = {{{folder / "Andika-Regular.ttf"}, {folder / "Andika-Bold.ttf"}}};
    m_faces->fallback = {{{folder / "DejaVuSans.ttf"}, {folder / "DejaVuSans-Bold.ttf"}}};

    std::vector<Path> present = listFolder(folder, ".ttf");
    if (std::erase(present, folder / emojiFile) == 0)
        m_missing.push_back(folder / emojiFile);
    for (auto* faces : {&m_faces->main, &m_faces->fallback})
        for (Faces::Face& face : *faces)
            if (!pathExists(face.file) && !present.empty())
                m_missing.push_back(std::exchange(face.file, present.front()));
    for (Faces::Face& face : m_faces->main)
        face.open();
}

Fonts::~Fonts() = default;

float Fonts::advance(char32_t character, Weight weight) {
    return m_faces->glyph(character, weight).advance;
}

bool Fonts::has(char32_t character, Weight weight) {
    return m_faces->glyph(character, weight).index != 0;
}

const Path& Fonts::fileWith(char32_t character, Weight weight) {
    const auto style = static_cast<std::size_t>(weight);
    const bool own = m_faces->glyph(character, weight).face == m_faces->main.at(style).open();
    return (own ? m_faces->main : m_faces->fallback).at(style).file;
}

float Fonts::kerning(char32_t first, char32_t second, Weight weight) {
    const auto [known, isNew] = m_faces->pairs.at(static_cast<std::size_t>(weight))
                                    .try_emplace(std::uint64_t{first} << 32U | second, 0);
    // Digits keep one width, so that figures line up.
    if (!isNew || !text::isLetter(first) || !(text::isLetter(second) || second == U'.' || second == U','))
        return known->second;
    const auto silhouetteOf = [&](char32_t character) -> const Silhouette& {
        Faces::Glyph& glyph = m_faces->glyph(character, weight);
        if (!glyph.silhouette)
            glyph.silhouette.emplace(draw(character, weight, Silhouette::pixelsPerEm, 0), glyph.advance);
        return *glyph.silhouette;
    };
    return known->second = kerningBetween(silhouetteOf(first), silhouetteOf(second));
}

Fonts::Cluster Fonts::firstCluster(std::u32string_view characters, Weight weight) {
    if (const std::size_t length = text::emojiLength(characters);
        length > 0 && m_emoji.has(characters.substr(0, length)))
        return {length, EmojiFont::width, EmojiFont::width, true};
    const float own = advance(characters.front(), weight);
    return {1, own, own + (characters.size() > 1 ? kerning(characters[0], characters[1], weight) : 0), false};
}

float Fonts::width(std::u32string_view characters, Weight weight) {
    float total = 0;
    while (!characters.empty()) {
        const Cluster cluster = firstCluster(characters, weight);
        total += cluster.advance;
        characters.remove_prefix(cluster.length);
    }
    return total;
}

GlyphImage Fonts::draw(char32_t character, Weight weight, float pixelSize, float shift) {
    constexpr float subpixels = 64;
    const Faces::Glyph& glyph = m_faces->glyph(character, weight);
    FT_Vector offset{std::lround(shift * subpixels), 0};
    FT_Set_Char_Size(glyph.face, 0, std::lround(pixelSize * subpixels), 72, 72);
    FT_Set_Transform(glyph.face, nullptr, &offset);
    if (FT_Load_Glyph(glyph.face, glyph.index, FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0)
        return {};

    const FT_Bitmap& bitmap = glyph.face->glyph->bitmap;
    GlyphImage image{glyph.face->glyph->bitmap_left, glyph.face->glyph->bitmap_top, bitmap.width,
                     bitmap.rows};
    for (std::ptrdiff_t row = 0; row < static_cast<std::ptrdiff_t>(bitmap.rows); ++row)
        std::copy_n(bitmap.buffer + row * bitmap.pitch, bitmap.width, std::back_inserter(image.coverage));
    return image;
}

} // namespace hangman::ui
