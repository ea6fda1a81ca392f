#pragma once

#include "ui/Geometry.hpp"

#include <functional>
#include <string>
#include <variant>

namespace hangman::ui {

enum class Key {
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    Help,
    ReadAloud,
    FullScreen,
    // The rest are letters pressed with Ctrl.
    New,
    Paste,
    Copy,
    Cut,
    SelectAll,
    Undo,
    Redo,
};

struct Typed {
    char32_t character = 0;
    bool held = false;     // It is true for a repeat of a key that is held down.
    bool atZPlace = false; // It is true for the key where a Latin layout has Z.
};
struct KeyPress {
    Key key = Key::Enter;
    bool held = false;
    bool shift = false;
};
// The key that typed the last character came up.
struct KeyRelease {};
struct PointerDown {};
struct PointerUp {};
struct Wheel {
    float notches = 0; // Positive is down. A touchpad sends fractions.
};
using Event = std::variant<std::monostate, Typed, KeyPress, KeyRelease, PointerDown, PointerUp, Wheel>;

// One frame takes at most one event, so none is ever merged or dropped. Lengths are in pixels.
struct Input {
    Vec windowSize;
    double time = 0;
    Vec pointer{-1, -1};
    bool windowFocused = true;
    Event event;
    char32_t atZPlace = U'z'; // On a non-Latin layout, this is the letter on the Z key.
};

struct Clipboard {
    std::function<std::string()> read;
    std::function<void(const std::string&)> write;
};

} // namespace hangman::ui
