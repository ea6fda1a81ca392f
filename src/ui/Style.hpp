#pragma once

#include "ui/Fonts.hpp"
#include "ui/Theme.hpp"

// The few sizes that every screen is built from, in canvas units.
namespace hangman::ui {

enum class Align { Left, Centre, Right };

enum class Overflow {
    Shrink, // The text shrinks to stay on one line, as long as it stays readable.
    Wrap,
    Elide, // The text may be cut short as a last resort. Use this for a user's own text.
};

struct TextStyle {
    float size = 20;
    Ink ink = Ink::Text;
    Weight weight = Weight::Regular;
    Align align = Align::Centre;
    Overflow overflow = Overflow::Shrink;

    constexpr TextStyle in(Ink other) const { return {size, other, weight, align, overflow}; }
    constexpr TextStyle weighing(Weight other) const { return {size, ink, other, align, overflow}; }
    constexpr TextStyle bold() const { return weighing(Weight::Bold); }
    constexpr TextStyle muted() const { return in(Ink::Muted); }
    constexpr TextStyle left() const { return {size, ink, weight, Align::Left, overflow}; }
    constexpr TextStyle right() const { return {size, ink, weight, Align::Right, overflow}; }
    constexpr TextStyle wrapped() const { return {size, ink, weight, align, Overflow::Wrap}; }
    constexpr TextStyle elided() const { return {size, ink, weight, align, Overflow::Elide}; }
};

namespace role {
constexpr TextStyle caption{15, Ink::Muted};
constexpr TextStyle note{18};
constexpr TextStyle body{20};
constexpr TextStyle lead{24};
constexpr TextStyle title{30, Ink::Text, Weight::Bold};
constexpr TextStyle display{42, Ink::Text, Weight::Bold};
} // namespace role

namespace space {
constexpr float tight = 4;
constexpr float snug = 8;
constexpr float normal = 12;
constexpr float roomy = 18;
constexpr float wide = 24;
} // namespace space

namespace tall {
constexpr float bar = 12;
constexpr float mark = 15; // This is the height of a tick or a cross.
constexpr float line = 34;
constexpr float control = 42;
constexpr float button = 52;
constexpr float mainButton = 58;
constexpr float header = 68;
constexpr float tile = 120;
} // namespace tall

// How wide content grows before it is centred instead.
namespace measure {
constexpr float side = 320;
constexpr float narrow = 540;
constexpr float dialog = 660;
constexpr float reading = 860;
constexpr float page = 1100;
constexpr float widest = 1280;
} // namespace measure

namespace corner {
constexpr float small = 8;
constexpr float control = 12;
constexpr float card = 18;
} // namespace corner

namespace pen {
constexpr float thin = 2;
constexpr float thick = 3;
} // namespace pen

} // namespace hangman::ui
