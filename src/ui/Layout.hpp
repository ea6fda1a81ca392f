#pragma once

#include "ui/Geometry.hpp"

#include <array>
#include <vector>

// Rows and columns that fit their content. Each part gets its natural length, and those that stretch
// share what is left. With too little room all shrink alike; with none stretching they are centred.
namespace hangman::ui {

struct Extent {
    // An empty extent is left out of the layout, and so is its gap.
    constexpr Extent(float length = 0, float share = 0, float wished = 0)
        : natural(length), stretch(share), wish(wished) {}

    constexpr Extent padded(float eachSide) const { return {natural + 2 * eachSide, stretch, wish}; }
    constexpr Extent stretching(float share = 1) const { return {natural, share, wish}; }
    constexpr Extent atLeast(float length) const { return {std::max(natural, length), stretch, wish}; }
    constexpr Extent atMost(float length) const {
        return {std::min(natural, length), stretch, natural < length ? std::min(wish, length - natural) : 0};
    }
    constexpr Extent onlyIf(bool present) const { return present ? *this : Extent(); }
    // Returns the length including the extra room for enlarged text.
    constexpr float full() const { return natural + wish; }

    float natural;
    float stretch;
    float wish; // This is the extra length that enlarged text gets if there is room.
};

constexpr Extent fill(float share = 1) {
    return {0, share};
}
// Returns the extent of the parts laid end to end, with gaps between them.
Extent sumOf(float gap, const std::vector<Extent>& parts);
constexpr Extent largerOf(Extent one, Extent other) {
    return one.natural < other.natural ? other : one;
}

std::vector<Rect> row(Rect area, float gap, const std::vector<Extent>& parts);
std::vector<Rect> column(Rect area, float gap, const std::vector<Extent>& parts);

// These return arrays, for structured bindings: `const auto [title, rest] = rowOf(...)`.
template <typename... Parts>
std::array<Rect, sizeof...(Parts)> rowOf(Rect area, float gap, Parts... parts) {
    std::array<Rect, sizeof...(Parts)> rects;
    std::ranges::copy(row(area, gap, {Extent(parts)...}), rects.begin());
    return rects;
}
template <typename... Parts>
std::array<Rect, sizeof...(Parts)> columnOf(Rect area, float gap, Parts... parts) {
    std::array<Rect, sizeof...(Parts)> rects;
    std::ranges::copy(column(area, gap, {Extent(parts)...}), rects.begin());
    return rects;
}

} // namespace hangman::ui
