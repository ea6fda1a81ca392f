#pragma once

#include "desktop/Sfml.hpp"
#include "ui/Frame.hpp"

#include <unordered_map>

namespace hangman::desktop {

// Draws pictures. Glyphs are rasterised at their real pixel size into one texture.
class Renderer {
public:
    explicit Renderer(ui::Fonts& fonts) : m_fonts(fonts) {}

    void draw(sf::RenderTarget& target, const ui::Picture& picture);

private:
    struct Glyph {
        ui::Rect source;
        ui::Vec offset;
    };

    // Shapes have no texture: in software, sampling one would cost a frame its sixtieth of a second.
    struct Batch {
        std::size_t end;
        const sf::Texture* texture;
    };

    void clearAtlas(unsigned side);
    // Null if the atlas is full.
    const Glyph* glyph(char32_t character, ui::Weight weight, float pixelSize, unsigned phase);
    // Returns false if the atlas is full.
    bool addText(const ui::Layer& layer, float scale);
    bool build(const ui::Picture& picture);
    void uploadNewGlyphs();

    ui::Fonts& m_fonts;
    sf::Texture m_atlas;
    std::unordered_map<std::uint64_t, Glyph> m_glyphs;
    std::vector<std::uint8_t> m_coverage;
    std::optional<unsigned> m_firstChangedRow;
    sf::Vector2u m_free;
    unsigned m_shelfHeight = 0;
    std::vector<sf::Vertex> m_vertices;
    std::vector<Batch> m_batches;
};

} // namespace hangman::desktop
