#include "ui/GlyphAtlas.hpp"

#include <utility>

namespace hangman::ui {
namespace {

// Each glyph is kept at this many positions within a pixel, so that small text is evenly spaced.
constexpr unsigned phases = 3;
constexpr float largestPhasedSize = 30;

} // namespace

void GlyphAtlas::clear(unsigned side) {
    m_side = side;
    m_glyphs.clear();
    m_pictures.clear();
    m_pixels.assign(std::size_t{4} * side * side, 0);
    std::fill_n(m_pixels.begin(), 4, 255);
    m_firstChangedRow = 0;
    m_freeX = 1;
    m_shelfY = 0;
    m_shelfHeight = 1;
}

std::optional<Rect> GlyphAtlas::add(const ColourImage& image) {
    if (m_freeX + image.width > m_side) {
        m_freeX = 0;
        m_shelfY += std::exchange(m_shelfHeight, 0);
    }
    if (m_shelfY + image.height > m_side || image.width > m_side)
        return std::nullopt;
    for (std::size_t row = 0; row < image.height; ++row)
        std::copy_n(image.pixels.data() + 4 * row * image.width, 4 * image.width,
                    m_pixels.data() + 4 * ((m_shelfY + row) * m_side + m_freeX));
    m_firstChangedRow = m_firstChangedRow.value_or(m_shelfY);
    const Rect source{toFloat(m_freeX), toFloat(m_shelfY), toFloat(image.width), toFloat(image.height)};
    m_freeX += image.width;
    m_shelfHeight = std::max(m_shelfHeight, image.height);
    return source;
}

const GlyphAtlas::Glyph* GlyphAtlas::picture(Fonts& fonts, std::u32string_view emoji, unsigned height) {
    const PictureKey key{emoji, height};
    if (const auto found = m_pictures.find(key); found != m_pictures.end())
        return &found->second;
    const auto [scaled, isNew] = m_justScaled.try_emplace(key);
    if (isNew)
        scaled->second = fonts.emoji().draw(emoji, height);
    const auto source = add(scaled->second);
    return source ? &(m_pictures[key] = {*source, {}}) : nullptr;
}

const GlyphAtlas::Glyph* GlyphAtlas::glyph(Fonts& fonts, char32_t character, Weight weight, float pixelSize,
                                           unsigned phase) {
    const auto quarterPixels = static_cast<std::uint64_t>(pixelSize * 4);
    const std::uint64_t key =
        quarterPixels << 32U | std::uint64_t{character} << 4U | phase << 1U | static_cast<unsigned>(weight);
    if (const auto found = m_glyphs.find(key); found != m_glyphs.end())
        return &found->second;

    const GlyphImage image =
        fonts.draw(character, weight, toFloat(quarterPixels) / 4, toFloat(phase) / phases);
    ColourImage white{image.width, image.height, std::vector<std::uint8_t>(4 * image.coverage.size(), 255)};
    for (std::size_t i = 0; i < image.coverage.size(); ++i)
        white.pixels[4 * i + 3] = image.coverage[i];
    const auto source = add(white);
    return source ? &(m_glyphs[key] = {*source, {toFloat(image.left), toFloat(-image.top)}}) : nullptr;
}

bool GlyphAtlas::placeRun(Fonts& fonts, const TextRun& run, float scale, std::vector<Quad>& quads) {
    const float size = run.size() * scale;
    float x = run.bounds.x * scale;
    for (std::u32string_view rest = run.characters; !rest.empty();) {
        const Fonts::Cluster cluster = fonts.firstCluster(rest, run.weight);
        const float left = size > largestPhasedSize ? std::round(x) : std::floor(x);
        const auto phase = size > largestPhasedSize ? 0 : static_cast<unsigned>((x - left) * phases) % phases;
        const Glyph* found = cluster.pictured ? picture(fonts, rest.substr(0, cluster.length),
                                                        static_cast<unsigned>(std::lround(size)))
                                              : glyph(fonts, rest.front(), run.weight, size, phase);
        if (found == nullptr)
            return false;
        const float top = std::round((cluster.pictured ? run.bounds.y : run.baseline()) * scale);
        quads.push_back({{left + found->offset.x, top + found->offset.y, found->source.w, found->source.h},
                         found->source,
                         cluster.pictured ? Colour{255, 255, 255, run.colour.alpha} : run.colour,
                         run.slant != 0 ? &run : nullptr});
        x += cluster.advance * size;
        rest.remove_prefix(cluster.length);
    }
    return true;
}

std::vector<std::vector<GlyphAtlas::Quad>> GlyphAtlas::place(const Picture& picture, Fonts& fonts) {
    for (unsigned side = m_side;; side *= 2) {
        std::vector<std::vector<Quad>> layers;
        const auto fits = [&](const Layer& layer) {
            std::vector<Quad>& quads = layers.emplace_back();
            return std::ranges::all_of(
                layer.texts, [&](const TextRun& run) { return placeRun(fonts, run, picture.scale, quads); });
        };
        if (std::ranges::all_of(picture.layers, fits)) {
            m_justScaled.clear();
            return layers;
        }
        clear(side);
    }
}

std::optional<GlyphAtlas::Rows> GlyphAtlas::takeChangedRows() {
    const auto first = std::exchange(m_firstChangedRow, std::nullopt);
    return first ? std::optional(Rows{*first, m_shelfY + m_shelfHeight - *first}) : std::nullopt;
}

} // namespace hangman::ui
