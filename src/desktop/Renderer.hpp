#pragma once

#include "desktop/Sfml.hpp"
#include "ui/GlyphAtlas.hpp"

namespace hangman::desktop {

class Renderer {
public:
    void draw(sf::RenderTarget& target, const ui::Picture& picture, ui::Fonts& fonts);

    // The second picture has the driver compile a shader, which is better done now than at the first key.
    bool wantsSecondPicture() const { return m_firstPicture; }

private:
    // Shapes have no texture: in software, sampling one would cost a frame its sixtieth of a second.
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
