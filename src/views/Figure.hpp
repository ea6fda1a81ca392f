#pragma once

#include "core/Mood.hpp"
#include "platform/Files.hpp"
#include "ui/Geometry.hpp"
#include "ui/Theme.hpp"

#include <map>
#include <variant>

// These types hold a figure, an outfit, a scene or an icon from assets/. The file format is in
// docs/formats.md.
namespace hangman::views {

// Where a thing is worn. They are drawn in this order.
enum class WornOn { Neck, Eyes, Hat };

// An outfit is drawn as if on a head of radius 100 at the origin, and is moved to this one.
struct Head {
    ui::Vec centre;
    float radius;
};

using Paint = std::variant<std::monostate, ui::Ink, ui::Colour>;

struct Motion {
    ui::Vec move;
    ui::Vec scale{1, 1};
    float turn = 0; // The angle is in degrees.
    float opacity = 1;
    float hop = 0;
    float sway = 0;
    ui::Vec span{0, 1}; // The motion runs during this part of the animation.
};

struct Part {
    std::vector<std::vector<ui::Vec>> lines;
    Paint stroke;
    Paint fill;
    float width = 0;
    std::vector<Mood> moods; // An empty list means all moods.
    int step = 0;            // Step 0 means that the part is not tied to a miss.
    int minLives = 0;
    ui::Vec pivot;
    std::optional<Motion> leave; // If this is set, the part leaves at its step instead of appearing.
    std::optional<Motion> gradual;
    std::optional<Motion> won;
    std::optional<Motion> lost;
    std::optional<Head> head;
    std::optional<WornOn> replacedBy;
    bool backdrop = false; // A scene replaces it.
    std::vector<Part> parts;
};

struct Figure {
    std::string title;
    Part root;
    ui::Vec size{400, 480};
    std::optional<WornOn> slot; // Only an outfit has one.
};

// What a figure wears, and the scene that it stands in.
struct Dress {
    std::map<WornOn, const Figure*> worn;
    const Figure* scene = nullptr;

    void add(const Figure& prize);
};

// Throws FileError.
Figure loadFigure(const Path& file);
// Turns absolute SVG path data (M, L, Q, C and Z) into lines. Throws Error.
std::vector<std::vector<ui::Vec>> parsePath(std::string_view data);

} // namespace hangman::views
