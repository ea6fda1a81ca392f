#include "desktop/Renderer.hpp"

#include "core/Error.hpp"
#include "ui/Mesh.hpp"
#include <algorithm>

namespace hangman::desktop {
namespace {

sf::Color toSfml(ui::Colour colour) {
    return {colour.red, colour.green, colour.blue, colour.alpha};
}

sf::Vector2f toSfml(ui::Vec point) {
    return {point.x, point.y};
}

} // namespace

// Uploads all new glyphs together, because each upload waits for the driver.
void Renderer::uploadNewGlyphs() {
    const unsigned side = m_atlas.side();
    if (side != m_texture.getSize().x && !resizeTexture(m_texture, side))
        throw Error(tr("The graphics driver has no room for the game's text."));
    const auto rows = m_atlas.takeChangedRows();
    if (!rows)
        return;

    updateTexture(m_texture, m_atlas.pixels().data() + std::size_t{4} * rows->first * side,
                  {side, rows->count}, {0, rows->first});
}

void Renderer::flush(sf::RenderTarget& target, const sf::Texture* texture) {
    target.draw(m_vertices.data(), m_vertices.size(), sf::PrimitiveType::Triangles,
                sf::RenderStates(texture));
    m_vertices.clear();
}

void Renderer::drawShapes(sf::RenderTarget& target, const std::vector<ui::Drawable>& shapes, float scale) {
    // A whole picture's triangles would take megabytes.
    constexpr std::size_t mostVertices = 4096;
    // Sampling a texture in a software renderer would miss 60 frames a second. The first picture does sample
    // one, so that it need not wait for the driver to compile a second shader.
    const sf::Texture* texture = m_firstPicture ? &m_texture : nullptr;
    for (const ui::Drawable& shape : shapes) {
        for (const ui::Vertex& vertex : ui::triangulate(shape, scale))
            m_vertices.push_back({toSfml(vertex.position), toSfml(vertex.colour), {0.5F, 0.5F}});
        if (m_vertices.size() > mostVertices)
            flush(target, texture);
    }
    flush(target, texture);
}

void Renderer::drawText(sf::RenderTarget& target, const std::vector<ui::GlyphAtlas::Quad>& quads,
                        float scale) {
    for (const ui::GlyphAtlas::Quad& quad : quads)
        for (const ui::Vec corner : {ui::Vec{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
            ui::Vec point = quad.target.at(corner.x, corner.y);
            if (quad.slantedRun != nullptr)
                point = quad.slantedRun->slanted(point * (1 / scale)) * scale;
            m_vertices.push_back(
                {toSfml(point), toSfml(quad.colour), toSfml(quad.source.at(corner.x, corner.y))});
        }
    flush(target, &m_texture);
}

void Renderer::draw(sf::RenderTarget& target, const ui::Picture& picture, ui::Fonts& fonts) {
    m_firstPicture = m_texture.getSize().x == 0;
    const auto texts = m_atlas.place(picture, fonts);
    uploadNewGlyphs();
    // Upright letters lie on whole pixels, where smoothing would only cost time.
    m_texture.setSmooth(std::ranges::any_of(picture.layers, [](const ui::Layer& layer) {
        return std::ranges::any_of(layer.texts, [](const ui::TextRun& run) { return run.slant != 0; });
    }));

    target.setView(sf::View(toSfml(picture.windowSize * 0.5F), toSfml(picture.windowSize)));
    target.clear(toSfml(picture.ground));
    for (std::size_t layer = 0; layer < texts.size(); ++layer) {
        drawShapes(target, picture.layers[layer].shapes, picture.scale);
        drawText(target, texts[layer], picture.scale);
    }
}

} // namespace hangman::desktop
