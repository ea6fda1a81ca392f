#pragma once

#include <algorithm>
#include <cmath>

namespace hangman::ui {

constexpr float pi = 3.14159265F;

struct Vec {
    float x = 0;
    float y = 0;

    Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    Vec operator*(float factor) const { return {x * factor, y * factor}; }
    float length() const { return std::sqrt(x * x + y * y); }
    bool operator==(const Vec&) const = default;
};

inline Vec mix(Vec from, Vec to, float share) {
    return from + (to - from) * share;
}
inline Vec direction(float radians) {
    return {std::cos(radians), std::sin(radians)};
}
inline float easeOut(float share) {
    return 1 - (1 - share) * (1 - share) * (1 - share);
}

template <typename Number>
constexpr float toFloat(Number number) {
    return static_cast<float>(number);
}

// Each cut function returns a strip for layout, and shrinks the rectangle to what remains.
struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    static Rect around(Vec centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    float right() const { return x + w; }
    float bottom() const { return y + h; }
    Vec centre() const { return {x + w / 2, y + h / 2}; }
    Vec at(float across, float down) const { return {x + w * across, y + h * down}; }
    bool contains(Vec point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    Rect inset(float across, float down) const {
        return {x + across, y + down, w - 2 * across, h - 2 * down};
    }
    Rect inset(float margin) const { return inset(margin, margin); }
    Rect moved(Vec offset) const { return {x + offset.x, y + offset.y, w, h}; }
    // Returns a centred rectangle of this size, but no larger than the original.
    Rect limited(float width, float height) const {
        return around(centre(), std::min(w, width), std::min(h, height));
    }

    Rect cutTop(float height, float gap = 0) {
        const Rect strip{x, y, w, height};
        *this = {x, y + height + gap, w, h - height - gap};
        return strip;
    }
    Rect cutBottom(float height, float gap = 0) {
        h -= height + gap;
        return {x, bottom() + gap, w, height};
    }
    Rect cutLeft(float width, float gap = 0) {
        const Rect strip{x, y, width, h};
        *this = {x + width + gap, y, w - width - gap, h};
        return strip;
    }
    Rect cutRight(float width, float gap = 0) {
        w -= width + gap;
        return {right() + gap, y, width, h};
    }

    Rect column(std::size_t index, std::size_t count, float gap = 0) const {
        const float step = (w + gap) / toFloat(count);
        return {x + step * toFloat(index), y, step - gap, h};
    }
    Rect row(std::size_t index, std::size_t count, float gap = 0) const {
        const float step = (h + gap) / toFloat(count);
        return {x, y + step * toFloat(index), w, step - gap};
    }
    Rect cell(std::size_t index, std::size_t columns, std::size_t rows, float gap = 0) const {
        return row(index / columns, rows, gap).column(index % columns, columns, gap);
    }

    bool operator==(const Rect&) const = default;
};

} // namespace hangman::ui
