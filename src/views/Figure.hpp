#pragma once

#include "core/Mood.hpp"
#include "platform/Files.hpp"
#include "ui/Geometry.hpp"
#include "ui/Theme.hpp"

#include <variant>

// A figure, as assets/figures/ describes it. The keys are in docs/formats.md.
namespace hangman::views {

constexpr ui::Vec figureSize{400, 480};

using Paint = std::variant<std::monostate, ui::Ink, ui::Colour>;

struct Motion {
    ui::Vec move;
    ui::Vec scale{1, 1};
    float turn = 0; // degrees
    float opacity = 1;
    float hop = 0;
    float sway = 0;
    ui::Vec span{0, 1}; // the stretch of the animation that it takes
};

struct Part {
    std::vector<std::vector<ui::Vec>> lines;
    Paint stroke;
    Paint fill;
    float width = 0;
    std::vector<Mood> moods; // empty: all
    int step = 0;            // 0: not tied to a miss
    int minLives = 0;
    ui::Vec pivot;
    std::optional<Motion> leave; // at its step; with none, it is drawn at its step instead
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
// Absolute SVG path data with M, L, Q, C and Z, as lines. Throws Error.
std::vector<std::vector<ui::Vec>> parsePath(std::string_view data);

} // namespace hangman::views
