#pragma once

#include "ui/Input.hpp"

#include <SFML/Graphics.hpp>

#include <cstdint>
#include <optional>
#include <vector>

// This file wraps everything that differs between SFML 2.5, 2.6 and 3.
namespace hangman::desktop {

struct WindowEvent {
    enum class Kind {
        Other,
        Closed,
        Resized,
        FocusGained,
        FocusLost,
        Text,
        KeyDown,
        KeyUp,
        PointerMoved,
        PointerLeft,
        PointerDown,
        PointerUp,
        Wheel
    };

    Kind kind = Kind::Other;
    char32_t character = 0;
    sf::Keyboard::Key key = sf::Keyboard::Key::Unknown;
    bool control = false;
    bool alt = false;
    bool shift = false;
    bool system = false;
    ui::Vec pointer;
    float wheel = 0;
};

std::optional<WindowEvent> pollEvent(sf::Window& window);
enum class WindowMode { Framed, FullScreen };
void openWindow(sf::RenderWindow& window, sf::Vector2u size, const std::string& title, WindowMode mode);
sf::Vector2u desktopSize();
sf::WindowHandle nativeHandle(const sf::Window& window);
void setIcon(sf::RenderWindow& window, const sf::Image& icon);
bool resizeTexture(sf::Texture& texture, unsigned side);
bool resizeTarget(sf::RenderTexture& target, sf::Vector2u size);
void updateTexture(sf::Texture& texture, const std::uint8_t* pixels, sf::Vector2u size, sf::Vector2u at);

} // namespace hangman::desktop
