#pragma once

#include "desktop/Sfml.hpp"

namespace hangman::desktop {

// Turns key events into input. Letters come from text events, which follow the layout and its dead
// keys; the key event just before tells whether it was a shortcut or a held key.
class Keys {
public:
    ui::Event keyDown(const WindowEvent& event);
    void keyUp(const WindowEvent& event);
    ui::Event text(char32_t character);
    void forget() { m_down.reset(); }

private:
    std::optional<sf::Keyboard::Key> m_down;
    bool m_held = false;
    bool m_shortcut = false;
    char32_t m_lastCharacter = 0;
};

} // namespace hangman::desktop
