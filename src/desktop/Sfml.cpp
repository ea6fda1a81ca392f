#include "desktop/Sfml.hpp"

namespace hangman::desktop {
namespace {

using Kind = WindowEvent::Kind;

template <typename KeyEvent>
WindowEvent keyEvent(Kind kind, const KeyEvent& key) {
    return {kind, 0, key.code, key.control, key.alt, key.shift, key.system};
}

WindowEvent pointerEvent(Kind kind, sf::Vector2i at, sf::Mouse::Button button = sf::Mouse::Button::Left) {
    return {.kind = button == sf::Mouse::Button::Left ? kind : Kind::Other,
            .pointer = {ui::toFloat(at.x), ui::toFloat(at.y)}};
}

// Sideways scrolling is dropped. The vertical wheel's name differs between SFML versions, but it is always 0.
template <typename WheelEvent>
WindowEvent wheelEvent(const WheelEvent& wheel) {
    return {.kind = wheel.wheel == sf::Mouse::Wheel{} ? Kind::Wheel : Kind::Other, .wheel = wheel.delta};
}

} // namespace

#if SFML_VERSION_MAJOR >= 3

std::optional<WindowEvent> pollEvent(sf::Window& window) {
    using Event = sf::Event;
    const std::optional<Event> event = window.pollEvent();
    if (!event)
        return std::nullopt;
    if (const auto* text = event->getIf<Event::TextEntered>())
        return WindowEvent{Kind::Text, text->unicode};
    if (const auto* key = event->getIf<Event::KeyPressed>())
        return keyEvent(Kind::KeyDown, *key);
    if (const auto* key = event->getIf<Event::KeyReleased>())
        return keyEvent(Kind::KeyUp, *key);
    if (const auto* move = event->getIf<Event::MouseMoved>())
        return pointerEvent(Kind::PointerMoved, move->position);
    if (const auto* press = event->getIf<Event::MouseButtonPressed>())
        return pointerEvent(Kind::PointerDown, press->position, press->button);
    if (const auto* release = event->getIf<Event::MouseButtonReleased>())
        return pointerEvent(Kind::PointerUp, release->position, release->button);
    if (const auto* wheel = event->getIf<Event::MouseWheelScrolled>())
        return wheelEvent(*wheel);
    return WindowEvent{event->is<Event::Closed>()        ? Kind::Closed
                       : event->is<Event::Resized>()     ? Kind::Resized
                       : event->is<Event::FocusGained>() ? Kind::FocusGained
                       : event->is<Event::FocusLost>()   ? Kind::FocusLost
                       : event->is<Event::MouseLeft>()   ? Kind::PointerLeft
                                                         : Kind::Other};
}

void openWindow(sf::RenderWindow& window, sf::Vector2u size, const std::string& title, WindowMode mode) {
    window.create(sf::VideoMode(size), title,
                  mode == WindowMode::FullScreen ? sf::State::Fullscreen : sf::State::Windowed);
}

sf::Vector2u desktopSize() {
    return sf::VideoMode::getDesktopMode().size;
}

sf::WindowHandle nativeHandle(const sf::Window& window) {
    return window.getNativeHandle();
}

void setIcon(sf::RenderWindow& window, const sf::Image& icon) {
    window.setIcon(icon);
}

bool resizeTexture(sf::Texture& texture, unsigned side) {
    return texture.resize({side, side});
}

bool resizeTarget(sf::RenderTexture& target, sf::Vector2u size) {
    return target.resize(size);
}

void updateTexture(sf::Texture& texture, const std::uint8_t* pixels, sf::Vector2u size, sf::Vector2u at) {
    texture.update(pixels, size, at);
}

#else

std::optional<WindowEvent> pollEvent(sf::Window& window) {
    sf::Event event{};
    if (!window.pollEvent(event))
        return std::nullopt;
    switch (event.type) {
    case sf::Event::TextEntered:
        return WindowEvent{Kind::Text, event.text.unicode};
    case sf::Event::KeyPressed:
        return keyEvent(Kind::KeyDown, event.key);
    case sf::Event::KeyReleased:
        return keyEvent(Kind::KeyUp, event.key);
    case sf::Event::MouseMoved:
        return pointerEvent(Kind::PointerMoved, {event.mouseMove.x, event.mouseMove.y});
    case sf::Event::MouseButtonPressed:
        return pointerEvent(Kind::PointerDown, {event.mouseButton.x, event.mouseButton.y},
                            event.mouseButton.button);
    case sf::Event::MouseButtonReleased:
        return pointerEvent(Kind::PointerUp, {event.mouseButton.x, event.mouseButton.y},
                            event.mouseButton.button);
    case sf::Event::MouseWheelScrolled:
        return wheelEvent(event.mouseWheelScroll);
    case sf::Event::Closed:
        return WindowEvent{Kind::Closed};
    case sf::Event::Resized:
        return WindowEvent{Kind::Resized};
    case sf::Event::GainedFocus:
        return WindowEvent{Kind::FocusGained};
    case sf::Event::LostFocus:
        return WindowEvent{Kind::FocusLost};
    case sf::Event::MouseLeft:
        return WindowEvent{Kind::PointerLeft};
    default:
        return WindowEvent{};
    }
}

void openWindow(sf::RenderWindow& window, sf::Vector2u size, const std::string& title, WindowMode mode) {
    window.create(sf::VideoMode(size.x, size.y), title,
                  mode == WindowMode::FullScreen ? sf::Style::Fullscreen : sf::Style::Default);
}

sf::Vector2u desktopSize() {
    const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
    return {mode.width, mode.height};
}

sf::WindowHandle nativeHandle(const sf::Window& window) {
    return window.getSystemHandle();
}

void setIcon(sf::RenderWindow& window, const sf::Image& icon) {
    window.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
}

bool resizeTexture(sf::Texture& texture, unsigned side) {
    return texture.create(side, side);
}

bool resizeTarget(sf::RenderTexture& target, sf::Vector2u size) {
    return target.create(size.x, size.y);
}

void updateTexture(sf::Texture& texture, const std::uint8_t* pixels, sf::Vector2u size, sf::Vector2u at) {
    texture.update(pixels, size.x, size.y, at.x, at.y);
}

#endif

} // namespace hangman::desktop
