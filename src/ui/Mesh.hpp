#pragma once

#include "ui/Frame.hpp"

namespace hangman::ui {

struct Vertex {
    Vec position; // in pixels
    Colour colour;
};

// Triangles for shapes. Each edge fades out over one pixel in its own geometry, because
// multisampling would triple the cost of a frame under software GL.
std::vector<Vertex> triangulate(const std::vector<Drawable>& shapes, float scale);

} // namespace hangman::ui
