#include "ui/Mesh.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace hangman::ui {
namespace {

using Outline = std::vector<Vec>;

float cross(Vec a, Vec b) {
    return a.x * b.y - a.y * b.x;
}

Vec normalOf(Vec from, Vec to) {
    const Vec along = to - from;
    return Vec{along.y, -along.x} * (1 / std::max(along.length(), 0.0001F));
}

Outline scaled(const Outline& points, float scale) {
    Outline result;
    for (const Vec point : points)
        if (result.empty() || (point * scale - result.back()).length() > 0.05F)
            result.push_back(point * scale);
    return result;
}

Outline lengthened(Outline line, float atEachEnd) {
    const auto beyond = [&](Vec inner, Vec end) {
        return end + (end - inner) * (atEachEnd / (end - inner).length());
    };
    line.front() = beyond(line[1], line.front());
    line.back() = beyond(line[line.size() - 2], line.back());
    return line;
}

int arcSteps(float radius) {
    return std::clamp(static_cast<int>(std::sqrt(radius) * 1.4F) + 1, 2, 16);
}

class MeshBuilder {
public:
    explicit MeshBuilder(float scale) : m_scale(scale) {}

    std::vector<Vertex> take() { return std::move(m_vertices); }

    void operator()(const Box& box) {
        // The box is snapped to whole pixels, so that straight edges stay crisp.
        const Vec corner{std::round(box.rect.x * m_scale), std::round(box.rect.y * m_scale)};
        const Rect rect{corner.x, corner.y, std::round(box.rect.w * m_scale),
                        std::round(box.rect.h * m_scale)};
        if (rect.w <= 0 || rect.h <= 0)
            return;
        const float radius = std::min({box.radius * m_scale, rect.w / 2, rect.h / 2});
        const auto ring = [&](float inset) {
            return roundedOutline(rect.inset(inset), std::max(0.0F, radius - inset), arcSteps(radius));
        };
        if (box.fill.alpha > 0 && radius == 0) {
            fan({rect.at(0, 0), rect.at(1, 0), rect.at(1, 1), rect.at(0, 1)}, box.fill);
        } else if (box.fill.alpha > 0) {
            fan(ring(0.5F), box.fill);
            band(ring(0.5F), box.fill, ring(-0.5F), box.fill.faded(0));
        }
        if (box.edge.alpha > 0) {
            const float width = std::max(1.0F, std::round(box.edgeWidth * m_scale));
            band(ring(-0.5F), box.edge.faded(0), ring(0.5F), box.edge);
            band(ring(0.5F), box.edge, ring(width - 0.5F), box.edge);
            band(ring(width - 0.5F), box.edge, ring(width + 0.5F), box.edge.faded(0));
        }
    }

    void operator()(const Stroke& stroke) {
        const Outline points = scaled(stroke.points, m_scale);
        if (points.empty())
            return;
        const float half = std::max(0.5F, stroke.width * m_scale / 2);
        // Thin lines get no round caps, which would cost many triangles and make no visible difference.
        const bool roundCaps = half > 1.1F || points.size() == 1;
        // A sharp corner ends one ribbon and starts another, with a cap between.
        std::size_t start = 0;
        if (roundCaps)
            disc(points.front(), half, stroke.colour);
        for (std::size_t i = 1; i < points.size(); ++i) {
            if (i + 1 < points.size() &&
                (normalOf(points[i - 1], points[i]) + normalOf(points[i], points[i + 1])).length() > 1.9F)
                continue;
            const Outline part(points.begin() + static_cast<std::ptrdiff_t>(start),
                               points.begin() + static_cast<std::ptrdiff_t>(i + 1));
            ribbon(roundCaps ? part : lengthened(part, half * pi / 4), half, stroke.colour);
            if (roundCaps)
                disc(points[i], half, stroke.colour);
            start = i;
        }
    }

    void operator()(const Polygon& polygon) {
        Outline points = scaled(polygon.points, m_scale);
        if (points.size() > 1 && (points.front() - points.back()).length() < 0.1F)
            points.pop_back();
        if (points.size() < 3)
            return;
        float area = 0;
        for (std::size_t i = 0; i < points.size(); ++i)
            area += cross(points[i], points[(i + 1) % points.size()]);
        if (area < 0)
            std::ranges::reverse(points);
        Outline fringe;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Vec out = normalOf(points[(i + points.size() - 1) % points.size()], points[i]) +
                            normalOf(points[i], points[(i + 1) % points.size()]);
            // The fringe is mitred, so that it is one pixel wide at sharp corners too.
            fringe.push_back(points[i] + out * (2 / std::max(out.length() * out.length(), 0.5F)));
        }
        band(points, polygon.colour, fringe, polygon.colour.faded(0));
        clipEars(std::move(points), polygon.colour);
    }

private:
    static Outline roundedOutline(Rect rect, float radius, int steps) {
        const Rect centres = rect.inset(radius);
        const std::array corners{centres.at(1, 1), centres.at(0, 1), centres.at(0, 0), centres.at(1, 0)};
        Outline points;
        points.reserve(corners.size() * static_cast<std::size_t>(steps + 1));
        for (std::size_t corner = 0; corner < corners.size(); ++corner)
            for (int step = 0; step <= steps; ++step)
                points.push_back(corners.at(corner) +
                                 direction((toFloat(corner) + toFloat(step) / toFloat(steps)) * pi / 2) *
                                     radius);
        return points;
    }

    void quad(Vertex a, Vertex b, Vertex c, Vertex d) {
        m_vertices.insert(m_vertices.end(), {a, b, c, a, c, d});
    }

    void fan(const Outline& points, Colour colour) {
        for (std::size_t i = 2; i < points.size(); ++i)
            m_vertices.insert(m_vertices.end(),
                              {{points[0], colour}, {points[i - 1], colour}, {points[i], colour}});
    }

    void band(const Outline& one, Colour oneColour, const Outline& other, Colour otherColour) {
        for (std::size_t i = 0; i < one.size(); ++i) {
            const std::size_t next = (i + 1) % one.size();
            quad({one[i], oneColour}, {one[next], oneColour}, {other[next], otherColour},
                 {other[i], otherColour});
        }
    }

    void disc(Vec centre, float radius, Colour colour) {
        const int steps = 3 * arcSteps(radius) + 1;
        Outline inner;
        Outline outer;
        for (int step = 0; step < steps; ++step) {
            const Vec way = direction(2 * pi * toFloat(step) / toFloat(steps));
            inner.push_back(centre + way * (radius - 0.5F));
            outer.push_back(centre + way * (radius + 0.5F));
        }
        fan(inner, colour);
        band(inner, colour, outer, colour.faded(0));
    }

    void ribbon(const Outline& points, float half, Colour colour) {
        const std::array offsets{-half - 0.5F, -half + 0.5F, half - 0.5F, half + 0.5F};
        const std::array colours{colour.faded(0), colour, colour, colour.faded(0)};
        const auto vertex = [&](std::size_t i, std::size_t rail) {
            const Vec normal =
                normalOf(points[i - std::min<std::size_t>(i, 1)], points[std::min(i + 1, points.size() - 1)]);
            return Vertex{points[i] + normal * offsets.at(rail), colours.at(rail)};
        };
        for (std::size_t i = 1; i < points.size(); ++i)
            for (std::size_t rail = 1; rail < offsets.size(); ++rail)
                quad(vertex(i - 1, rail - 1), vertex(i, rail - 1), vertex(i, rail), vertex(i - 1, rail));
    }

    void clipEars(Outline points, Colour colour) {
        for (std::size_t i = 0, fruitless = 0; points.size() > 3 && fruitless < points.size();
             i %= points.size()) {
            const Vec a = points[(i + points.size() - 1) % points.size()];
            const Vec b = points[i];
            const Vec c = points[(i + 1) % points.size()];
            const auto inside = [&](Vec p) {
                return cross(b - a, p - a) > 0 && cross(c - b, p - b) > 0 && cross(a - c, p - c) > 0;
            };
            if (cross(b - a, c - b) >= 0 && std::ranges::none_of(points, inside)) {
                fan({a, b, c}, colour);
                points.erase(points.begin() + static_cast<std::ptrdiff_t>(i));
                fruitless = 0;
            } else {
                ++fruitless;
            }
            ++i;
        }
        fan(points, colour);
    }

    float m_scale;
    std::vector<Vertex> m_vertices;
};

} // namespace

std::vector<Vertex> triangulate(const Drawable& shape, float scale) {
    MeshBuilder builder(scale);

    std::visit(builder, shape);
    return builder.take();
}

} // namespace hangman::ui
