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

    void clearAtlas(unsigned side);
    // Null if the atlas is full.
    const Glyph* glyph(char32_t character, ui::Weight weight, float pixelSize, unsigned phase);
    bool buildText(const ui::Layer& layer, float scale);
    void flush(sf::RenderTarget& target, const sf::Texture* texture);

    ui::Fonts& m_fonts;
    sf::Texture m_atlas;
    std::unordered_map<std::uint64_t, Glyph> m_glyphs;
    sf::Vector2u m_free;
    unsigned m_shelfHeight = 0;
    std::vector<sf::Vertex> m_vertices;
};

} // namespace hangman::desktop
