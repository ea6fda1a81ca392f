#pragma once

#include "core/Mood.hpp"
#include "platform/Files.hpp"
#include "ui/Geometry.hpp"
#include "ui/Theme.hpp"

#include <variant>

// These types hold a figure from assets/figures/. The file format is in docs/formats.md.
namespace hangman::views {

constexpr ui::Vec figureSize{400, 480};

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
    std::vector<Part> parts;
};

struct Figure {
    std::string title;
    Part root;
};

// Throws FileError.
Figure loadFigure(const Path& file);
// Turns absolute SVG path data (M, L, Q, C and Z) into lines. Throws Error.
std::vector<std::vector<ui::Vec>> parsePath(std::string_view data);

} // namespace hangman::views
