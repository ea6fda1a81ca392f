#include "desktop/Renderer.hpp"

#include "core/Error.hpp"
#include "ui/Mesh.hpp"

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

void Renderer::build(const ui::Picture& picture, ui::Fonts& fonts) {
    m_vertices.clear();
    m_batches.clear();
    const auto texts = m_atlas.place(picture, fonts);
    bool anySlanted = false;
    for (std::size_t layer = 0; layer < texts.size(); ++layer) {
        for (const ui::Vertex& vertex : ui::triangulate(picture.layers[layer].shapes, picture.scale))
            m_vertices.push_back({toSfml(vertex.position), toSfml(vertex.colour), {0.5F, 0.5F}});
        m_batches.push_back({m_vertices.size(), nullptr});
        for (const ui::GlyphAtlas::Quad& quad : texts[layer])
            for (const ui::Vec corner : {ui::Vec{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
                ui::Vec point = quad.target.at(corner.x, corner.y);
                if (quad.slantedRun != nullptr)
                    point = quad.slantedRun->slanted(point * (1 / picture.scale)) * picture.scale;
                anySlanted = anySlanted || quad.slantedRun != nullptr;
                m_vertices.push_back(
                    {toSfml(point), toSfml(quad.colour), toSfml(quad.source.at(corner.x, corner.y))});
            }
        m_batches.push_back({m_vertices.size(), &m_texture});
    }
    // Upright letters lie on whole pixels, where smoothing would only cost time.
    m_texture.setSmooth(anySlanted);
}

void Renderer::draw(sf::RenderTarget& target, const ui::Picture& picture, ui::Fonts& fonts) {
    m_firstPicture = m_texture.getSize().x == 0;
    build(picture, fonts);
    uploadNewGlyphs();

    target.setView(sf::View(toSfml(picture.windowSize * 0.5F), toSfml(picture.windowSize)));
    target.clear(toSfml(picture.ground));
    // The first picture should not wait for the driver to compile a second shader.
    if (m_firstPicture)
        m_batches = {{m_vertices.size(), &m_texture}};
    std::size_t start = 0;
    for (const Batch& batch : m_batches) {
        target.draw(m_vertices.data() + start, batch.end - start, sf::PrimitiveType::Triangles,
                    sf::RenderStates(batch.texture));
        start = batch.end;
    }
}

} // namespace hangman::desktop
