#pragma once

#include "ui/Fonts.hpp"
#include "ui/Geometry.hpp"
#include "ui/Theme.hpp"

#include <variant>

// These types describe one frame's output. Lengths are in canvas units, and Picture::scale converts to
// pixels.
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
    Elided,  // The text was cut short, which its style allows.
    Clipped, // The text was cut short, though it was meant to fit.
};

struct TextRun {
    std::u32string characters;
    Rect bounds; // The bounds are one em high.
    Weight weight = Weight::Regular;
    Colour colour;
    Fit fit = Fit::Whole;
    float slant = 0; // The angle is in radians, upwards about the middle of the left end.

    float size() const { return bounds.h; }
    // This puts capitals in the middle of the bounds.
    float baseline() const { return bounds.y + 0.86F * bounds.h; }
    // Returns where a point within the bounds lies once the run is slanted.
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

// Identifies a control, whatever its label and language.
struct Id {
    std::string_view name; // It must be a string literal, so that it outlives the frame.
    std::size_t index = 0;
    bool operator==(const Id&) const = default;
};

// A control that can be used in this frame.
struct Widget {
    Id id;
    std::string label; // This is the text as it is shown.
    Rect rect;
    bool focused = false;
    std::string detail; // This is the control's value or state, to be read aloud.
};

enum class Cue { Press, Hit, Miss, Nudge, Win, Loss, Star, Tick };

struct Frame {
    Picture picture;
    std::vector<Widget> widgets;
    std::vector<Cue> cues;
    // These are read aloud. `spokenText` describes the screen, and `news` says what has just happened.
    std::vector<std::string> spokenText;
    std::vector<std::string> news;
    std::optional<double> wakeIn; // It is in seconds, and empty if nothing will change without input.
    bool waitingForWork = false;
    float wordCell = 0;                // This is the width of one letter's place, if a word is on screen.
    std::vector<std::string> failures; // Lists the errors that the player has just been shown.
    std::vector<std::string> notices;  // Lists the notices just shown about the game's files, such as damage.
};

} // namespace hangman::ui
