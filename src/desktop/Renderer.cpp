#include "desktop/Renderer.hpp"

#include "core/Error.hpp"
#include "ui/Mesh.hpp"

#include <utility>

namespace hangman::desktop {
namespace {

// Each glyph is kept at this many positions within a pixel, so that small text is evenly spaced.
constexpr unsigned phases = 3;
constexpr float largestPhasedSize = 30;

sf::Color toSfml(ui::Colour colour) {
    return {colour.red, colour.green, colour.blue, colour.alpha};
}

sf::Vector2f toSfml(ui::Vec point) {
    return {point.x, point.y};
}

} // namespace

void Renderer::clearAtlas(unsigned side) {
    if (side != m_atlas.getSize().x && !resizeTexture(m_atlas, side))
        throw Error("The graphics driver has no room for the game's text.");
    m_glyphs.clear();
    m_coverage.assign(std::size_t{side} * side, 0);
    // One white texel, through which shapes can be drawn with the atlas too.
    m_coverage[0] = 255;
    m_firstChangedRow = 0;
    m_free = {1, 0};
    m_shelfHeight = 1;
}

const Renderer::Glyph* Renderer::glyph(char32_t character, ui::Weight weight, float pixelSize,
                                       unsigned phase) {
    const auto quarterPixels = static_cast<std::uint64_t>(pixelSize * 4);
    const std::uint64_t key =
        quarterPixels << 32U | std::uint64_t{character} << 4U | phase << 1U | static_cast<unsigned>(weight);
    if (const auto found = m_glyphs.find(key); found != m_glyphs.end())
        return &found->second;

    const ui::GlyphImage image =
        m_fonts.draw(character, weight, ui::toFloat(quarterPixels) / 4, ui::toFloat(phase) / phases);
    const unsigned side = m_atlas.getSize().x;
    if (m_free.x + image.width > side)
        m_free = {0, m_free.y + std::exchange(m_shelfHeight, 0)};
    if (m_free.y + image.height > side || image.width > side)
        return nullptr;

    for (std::size_t row = 0; row < image.height; ++row)
        std::copy_n(image.coverage.data() + row * image.width, image.width,
                    m_coverage.data() + (m_free.y + row) * side + m_free.x);
    m_firstChangedRow = m_firstChangedRow.value_or(m_free.y);
    const Glyph placed{
        {ui::toFloat(m_free.x), ui::toFloat(m_free.y), ui::toFloat(image.width), ui::toFloat(image.height)},
        {ui::toFloat(image.left), ui::toFloat(-image.top)}};
    m_free.x += image.width;
    m_shelfHeight = std::max(m_shelfHeight, image.height);
    return &(m_glyphs[key] = placed);
}

bool Renderer::addText(const ui::Layer& layer, float scale) {
    for (const ui::TextRun& run : layer.texts) {
        const float size = run.size() * scale;
        float x = run.bounds.x * scale;
        for (const char32_t character : run.characters) {
            const float left = size > largestPhasedSize ? std::round(x) : std::floor(x);
            const auto phase =
                size > largestPhasedSize ? 0 : static_cast<unsigned>((x - left) * phases) % phases;
            const Glyph* found = glyph(character, run.weight, size, phase);
            if (found == nullptr)
                return false;
            const ui::Rect target{left + found->offset.x,
                                  std::round(run.baseline() * scale) + found->offset.y, found->source.w,
                                  found->source.h};
            for (const ui::Vec corner : {ui::Vec{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}})
                m_vertices.push_back({toSfml(target.at(corner.x, corner.y)), toSfml(run.colour),
                                      toSfml(found->source.at(corner.x, corner.y))});
            x += m_fonts.advance(character, run.weight) * size;
        }
    }
    return true;
}

// All at once, because each upload waits for the driver.
void Renderer::uploadNewGlyphs() {
    if (!m_firstChangedRow)
        return;
    const unsigned first = std::exchange(m_firstChangedRow, std::nullopt).value();
    const sf::Vector2u size{m_atlas.getSize().x, m_free.y + m_shelfHeight - first};
    std::vector<std::uint8_t> pixels(std::size_t{4} * size.x * size.y, 255);
    for (std::size_t i = 0; i < pixels.size() / 4; ++i)
        pixels[4 * i + 3] = m_coverage[std::size_t{first} * size.x + i];
    updateTexture(m_atlas, pixels.data(), size, {0, first});
}

bool Renderer::build(const ui::Picture& picture) {
    m_vertices.clear();
    m_batches.clear();
    for (const ui::Layer& layer : picture.layers) {
        for (const ui::Vertex& vertex : ui::triangulate(layer.shapes, picture.scale))
            m_vertices.push_back({toSfml(vertex.position), toSfml(vertex.colour), {0.5F, 0.5F}});
        m_batches.push_back({m_vertices.size(), nullptr});
        if (!addText(layer, picture.scale))
            return false;
        m_batches.push_back({m_vertices.size(), &m_atlas});
    }
    return true;
}

void Renderer::draw(sf::RenderTarget& target, const ui::Picture& picture) {
    constexpr unsigned firstAtlasSide = 512;
    const bool firstPicture = m_atlas.getSize().x == 0;
    if (firstPicture)
        clearAtlas(firstAtlasSide);
    // A full atlas is emptied first, and grows only if the picture itself needs more.
    for (unsigned side = m_atlas.getSize().x; !build(picture); side *= 2)
        clearAtlas(side);
    uploadNewGlyphs();

    target.setView(sf::View(toSfml(picture.windowSize * 0.5F), toSfml(picture.windowSize)));
    target.clear(toSfml(picture.ground));
    // The first picture should not wait for the driver to compile a second shader.
    if (firstPicture)
        m_batches = {{m_vertices.size(), &m_atlas}};
    std::size_t start = 0;
    for (const Batch& batch : m_batches) {
        target.draw(m_vertices.data() + start, batch.end - start, sf::PrimitiveType::Triangles,
                    sf::RenderStates(batch.texture));
        start = batch.end;
    }
}

} // namespace hangman::desktop
