#include "desktop/Keys.hpp"

#include "core/Text.hpp"

#include <map>
#include <utility>

namespace hangman::desktop {
namespace {

using Code = sf::Keyboard::Key;

std::optional<ui::Key> keyOf(const WindowEvent& event) {
    using ui::Key;
    static const std::map<Code, Key> plain{
        {Code::Enter, Key::Enter},         {Code::Escape, Key::Escape}, {Code::Tab, Key::Tab},
        {Code::Backspace, Key::Backspace}, {Code::Delete, Key::Delete}, {Code::Left, Key::Left},
        {Code::Right, Key::Right},         {Code::Up, Key::Up},         {Code::Down, Key::Down},
        {Code::Home, Key::Home},           {Code::End, Key::End},       {Code::PageUp, Key::PageUp},
        {Code::PageDown, Key::PageDown},   {Code::F1, Key::Help},       {Code::F11, Key::FullScreen}};
    static const std::map<Code, Key> withControl{{Code::N, Key::New},       {Code::V, Key::Paste},
                                                 {Code::C, Key::Copy},      {Code::X, Key::Cut},
                                                 {Code::A, Key::SelectAll}, {Code::Z, Key::Undo}};
#ifdef __APPLE__
    const bool command = event.system;
#else
    const bool command = event.control;
#endif
    if (event.key == Code::Insert && event.shift)
        return Key::Paste;
    const auto& keys = command ? withControl : plain;
    const auto found = keys.find(event.key);
    return event.alt || found == keys.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

ui::Event Keys::keyDown(const WindowEvent& event) {
    m_held = std::exchange(m_down, event.key) == event.key;
    m_shortcut = event.system || event.control || event.alt;
#ifdef _WIN32
    // Windows reports AltGr as Ctrl with Alt.
    m_shortcut = m_shortcut && !(event.control && event.alt);
#endif
    if (const auto key = keyOf(event))
        return ui::KeyPress{*key, m_held, event.shift};
    return {};
}

void Keys::keyUp(const WindowEvent& event) {
    if (m_down == event.key)
        m_down.reset();
}

ui::Event Keys::text(char32_t character) {
    // Programs that type for people send a line feed in place of the Enter key.
    if (character == U'\n' && !m_shortcut && m_down != Code::Enter)
        return ui::KeyPress{ui::Key::Enter};
    if (m_shortcut || text::isInvisible(character))
        return {};
    // Keys that SFML has no name for all look alike, so a repeat must also be the same letter.
    const bool sameLetter = std::exchange(m_lastCharacter, text::lower(character)) == text::lower(character);
    return ui::Typed{character, m_held && sameLetter, m_down == Code::Z};
}

} // namespace hangman::desktop
