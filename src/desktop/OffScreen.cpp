#include "desktop/OffScreen.hpp"

#include "core/Error.hpp"
#include "desktop/Renderer.hpp"

namespace hangman::desktop {

struct OffScreen::State {
    sf::RenderTexture target;
    Renderer renderer;
    sf::Image image;
};

OffScreen::OffScreen() : m_state(std::make_unique<State>()) {}

OffScreen::~OffScreen() = default;

void OffScreen::draw(const ui::Picture& picture, ui::Fonts& fonts) {
    sf::RenderTexture& target = m_state->target;
    const sf::Vector2u size(static_cast<unsigned>(picture.windowSize.x),
                            static_cast<unsigned>(picture.windowSize.y));
    if (size != target.getSize() && !resizeTarget(target, size))
        throw Error(tr("The graphics driver cannot draw off the screen."));
    do
        m_state->renderer.draw(target, picture, fonts);
    while (m_state->renderer.wantsSecondPicture());
    target.display();
    m_state->image = target.getTexture().copyToImage();
}

void OffScreen::save(const Path& file) const {
    if (!m_state->image.saveToFile(file.string()))
        throw FileError(tr("Cannot write {file}.", {{"file", pathText(file)}}));
}

} // namespace hangman::desktop
