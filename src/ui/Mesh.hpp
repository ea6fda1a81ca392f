#pragma once

#include "ui/Frame.hpp"

namespace hangman::ui {

struct Vertex {
    Vec position; // It is in pixels.
    Colour colour;
};

// Turns a shape into triangles. Extra triangles fade each edge over one pixel, because multisampling would
// triple the cost of a frame under software GL.
std::vector<Vertex> triangulate(const Drawable& shape, float scale);

} // namespace hangman::ui
