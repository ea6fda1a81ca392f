#pragma once

#include "desktop/Sfml.hpp"
#include "ui/GlyphAtlas.hpp"

namespace hangman::desktop {

class Renderer {
public:
    void draw(sf::RenderTarget& target, const ui::Picture& picture, ui::Fonts& fonts);

    // The driver compiles a shader for the second picture. Drawing it early keeps the first key press fast.
    bool wantsSecondPicture() const { return m_firstPicture; }

private:
    void drawShapes(sf::RenderTarget& target, const std::vector<ui::Drawable>& shapes, float scale);
    void drawText(sf::RenderTarget& target, const std::vector<ui::GlyphAtlas::Quad>& quads, float scale);
    void flush(sf::RenderTarget& target, const sf::Texture* texture);
    void uploadNewGlyphs();

    bool m_firstPicture = false;
    ui::GlyphAtlas m_atlas{512};
    sf::Texture m_texture;
    std::vector<sf::Vertex> m_vertices;
};

} // namespace hangman::desktop
