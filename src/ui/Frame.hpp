#pragma once

#include "ui/Fonts.hpp"
#include "ui/Geometry.hpp"
#include "ui/Theme.hpp"

#include <variant>

// What a frame comes to. Lengths are in canvas units; Picture::scale turns them into pixels.
namespace hangman::ui {

struct Box {
    Rect rect;
    float radius = 0;
    Colour fill;
    Colour edge;
    float edgeWidth = 0;
    bool operator==(const Box&) const = default;
};
struct Stroke {
    std::vector<Vec> points;
    float width = 0;
    Colour colour;
    bool operator==(const Stroke&) const = default;
};
struct Polygon {
    std::vector<Vec> points;
    Colour colour;
    bool operator==(const Polygon&) const = default;
};
using Drawable = std::variant<Box, Stroke, Polygon>;

enum class Fit {
    Whole,
    Elided,  // cut short where its style allows that
    Clipped, // cut short, though it was meant to fit
};

struct TextRun {
    std::u32string characters;
    Rect bounds; // one em high
    Weight weight = Weight::Regular;
    Colour colour;
    Fit fit = Fit::Whole;
    float slant = 0; // in radians, upwards about the middle of its left end

    float size() const { return bounds.h; }
    // This puts capitals in the middle of the bounds.
    float baseline() const { return bounds.y + 0.86F * bounds.h; }
    // Where a point of its bounds lies once it is slanted.
    Vec slanted(Vec point) const {
        const Vec pivot = bounds.at(0, 0.5F);
        const Vec way = direction(-slant);
        return pivot + way * (point.x - pivot.x) + Vec{-way.y, way.x} * (point.y - pivot.y);
    }
    bool operator==(const TextRun&) const = default;
};

// A layer's text is drawn over all of its shapes.
struct Layer {
    std::vector<Drawable> shapes;
    std::vector<TextRun> texts;
    bool operator==(const Layer&) const = default;
};

struct Picture {
    Vec windowSize;
    float scale = 1;
    Colour ground;
    std::vector<Layer> layers;
    bool operator==(const Picture&) const = default;
};

// What a control is known by, whatever its label says and in whatever language.
struct Id {
    std::string_view name; // a literal
    std::size_t index = 0;
    bool operator==(const Id&) const = default;
};

// A control that can be used in this frame.
struct Widget {
    Id id;
    std::string label; // as it is shown
    Rect rect;
    bool focused = false;
    std::string detail; // its value or state, for a listener
};

enum class Cue { Press, Hit, Miss, Nudge, Win, Loss, Star, Tick };

struct Frame {
    Picture picture;
    std::vector<Widget> widgets;
    std::vector<Cue> cues;
    // For a listener: what the screen is about, and what has just happened.
    std::vector<std::string> spokenText;
    std::vector<std::string> news;
    std::optional<double> wakeIn; // seconds; empty if nothing will change without input
    bool waitingForWork = false;
    float wordCell = 0;                // the width of a letter's place in the word on screen, if there is one
    std::vector<std::string> failures; // the errors that the player has just been told of
    std::vector<std::string> notices;  // the same for news of the game's files, such as damage
};

} // namespace hangman::ui
