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
    // Shapes are drawn with no texture, because sampling one in a software renderer would miss 60 frames a
    // second.
    struct Batch {
        std::size_t end;
        const sf::Texture* texture;
    };

    void build(const ui::Picture& picture, ui::Fonts& fonts);
    void uploadNewGlyphs();

    bool m_firstPicture = false;
    ui::GlyphAtlas m_atlas{512};
    sf::Texture m_texture;
    std::vector<sf::Vertex> m_vertices;
    std::vector<Batch> m_batches;
};

} // namespace hangman::desktop
