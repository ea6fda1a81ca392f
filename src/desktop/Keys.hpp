#pragma once

#include "desktop/Sfml.hpp"

#include <functional>

namespace hangman::desktop {

enum class KeyConventions { X11, Windows, Mac };

// Turns key events into input. Letters come from text events, which follow the layout and its dead
// keys; the key event just before tells whether it was a shortcut or a held key.
class Keys {
public:
    using Events = std::vector<ui::Event>;
    // Maps a non-Latin letter to the letter that a Latin layout has on the same key, or to 0.
    using LatinLookup = std::function<char32_t(char32_t)>;

    Keys(KeyConventions conventions, LatinLookup latinAtPlaceOf)
        : m_conventions(conventions), m_latinAtPlaceOf(std::move(latinAtPlaceOf)) {}

    Events keyDown(const WindowEvent& event);
    Events keyUp(const WindowEvent& event);
    Events text(char32_t character);
    // Call this when the window gains or loses the focus, so that no key stays held.
    Events forget();

private:
    enum class Chord { Plain, Command, Other };

    Chord chordOf(const WindowEvent& event) const;
    Events endTyping();

    KeyConventions m_conventions;
    LatinLookup m_latinAtPlaceOf;
    std::optional<sf::Keyboard::Key> m_down;
    bool m_held = false;
    Chord m_chord = Chord::Plain;
    bool m_pressSent = false;
    bool m_typing = false; // The held key has typed a character, and its release has not been reported yet.
    char32_t m_lastCharacter = 0;
};

} // namespace hangman::desktop
