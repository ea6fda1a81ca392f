#include "desktop/Keys.hpp"

#include "core/Script.hpp"
#include "core/Text.hpp"

#include <map>
#include <utility>

namespace hangman::desktop {
namespace {

using Code = sf::Keyboard::Key;

std::optional<ui::Key> plainKeyOf(const WindowEvent& event) {
    using ui::Key;
    static const std::map<Code, Key> plain{
        {Code::Enter, Key::Enter},         {Code::Escape, Key::Escape}, {Code::Tab, Key::Tab},
        {Code::Backspace, Key::Backspace}, {Code::Delete, Key::Delete}, {Code::Left, Key::Left},
        {Code::Right, Key::Right},         {Code::Up, Key::Up},         {Code::Down, Key::Down},
        {Code::Home, Key::Home},           {Code::End, Key::End},       {Code::PageUp, Key::PageUp},
        {Code::PageDown, Key::PageDown},   {Code::F1, Key::Help},       {Code::F2, Key::ReadAloud},
        {Code::F11, Key::FullScreen}};
    if (event.key == Code::Insert && event.shift)
        return Key::Paste;
    const auto found = plain.find(event.key);
    return event.alt || found == plain.end() ? std::nullopt : std::optional(found->second);
}

std::optional<ui::Key> shortcutFor(char32_t letter) {
    using ui::Key;
    static const std::map<char32_t, Key> shortcuts{
        {U'n', Key::New},       {U'v', Key::Paste}, {U'c', Key::Copy}, {U'x', Key::Cut},
        {U'a', Key::SelectAll}, {U'z', Key::Undo},  {U'y', Key::Redo}};
    const auto found = shortcuts.find(letter);
    return found == shortcuts.end() ? std::nullopt : std::optional(found->second);
}

char32_t letterOf(Code code) {
    const int offset = static_cast<int>(code) - static_cast<int>(Code::A);
    return code >= Code::A && code <= Code::Z ? U'a' + static_cast<char32_t>(offset) : 0;
}

} // namespace

Keys::Chord Keys::chordOf(const WindowEvent& event) const {
    const bool command = m_conventions == KeyConventions::Mac ? event.system : event.control;
    if (command && !event.alt)
        return Chord::Command;
    // Outside X11, Alt types letters: Option on a Mac, and AltGr (seen as Ctrl+Alt) and Alt codes on Windows.
    if (event.alt && !event.system && m_conventions != KeyConventions::X11)
        return Chord::Plain;
    return event.system || event.control || event.alt ? Chord::Other : Chord::Plain;
}

Keys::Events Keys::endTyping() {
    if (!m_typing)
        return {};
    m_typing = false;
    return {ui::KeyRelease{}};
}

Keys::Events Keys::keyDown(const WindowEvent& event) {
    m_held = m_down == event.key;
    m_down = event.key;
    m_chord = chordOf(event);
    Events events = m_held ? Events{} : endTyping();
    const auto key = m_chord == Chord::Command ? shortcutFor(letterOf(event.key)) : plainKeyOf(event);
    m_pressSent = key.has_value();
    if (key)
        events.emplace_back(ui::KeyPress{*key, m_held, event.shift});
    return events;
}

Keys::Events Keys::keyUp(const WindowEvent& event) {
    return m_down == event.key ? forget() : Events{};
}

Keys::Events Keys::forget() {
    m_down.reset();
    m_held = false;
    m_chord = Chord::Plain;
    return endTyping();
}

Keys::Events Keys::text(char32_t character) {
    // Programs that simulate typing send a line feed in place of the Enter key.
    if (character == U'\n' && m_chord == Chord::Plain && m_down != Code::Enter)
        return {ui::KeyPress{ui::Key::Enter}};
    const bool foreign = text::isLetter(character) && scriptOf(character) != Script::Latin;
    // With no Latin layout installed, SFML cannot name the key, so the letter that it types identifies it.
    if (m_chord == Chord::Command && foreign && !m_pressSent)
        if (const auto key = shortcutFor(m_latinAtPlaceOf(character)))
            return {ui::KeyPress{*key, m_held}};
    if (m_chord != Chord::Plain || text::isInvisible(character))
        return {};
    // Keys that SFML has no name for all look alike, so a repeat must also be the same letter.
    const bool sameLetter = m_lastCharacter == text::lower(character);
    m_lastCharacter = text::lower(character);
    const ui::Typed typed{character, m_held && sameLetter,
                          foreign && (m_down == Code::Z || m_latinAtPlaceOf(character) == U'z')};
    m_typing = m_down.has_value();
    // Text from an input method has no key release, so one is added.
    return m_typing ? Events{typed} : Events{typed, ui::KeyRelease{}};
}

} // namespace hangman::desktop
