#include "views/Celebration.hpp"

#include "core/Reward.hpp"
#include "core/Rng.hpp"

#include <algorithm>

namespace hangman::views {
namespace {

using namespace ui;

std::vector<Vec> starOutline(Vec centre, float radius, float turn) {
    constexpr int corners = 10;
    std::vector<Vec> points;
    for (int i = 0; i <= corners; ++i)
        points.push_back(centre + direction(turn + pi * toFloat(2 * i) / corners - pi / 2) *
                                      (radius * (i % 2 == 0 ? 1 : 0.46F)));
    return points;
}

float between(Rng& rng, float least, float most) {
    return std::lerp(least, most, toFloat(rng.below(1000)) / 1000);
}

void drawScrap(Ui& ui, Vec centre, float size, float turn, std::size_t piece, float opacity = 1) {
    constexpr std::array inks{Ink::Accent, Ink::Good, Ink::Bad};
    const Vec half = direction(turn) * size;
    ui.draw(Stroke{{centre - half, centre + half},
                   0.9F * size,
                   ui.theme()[inks.at(piece % inks.size())].faded(opacity)});
}

} // namespace

void drawStars(Ui& ui, Rect area, float earned, Colour colour) {
    const float side = std::min(area.h, area.w / mostStars);
    area = area.limited(side * mostStars, side);
    for (std::size_t i = 0; i < mostStars; ++i) {
        const Vec centre = area.column(i, mostStars).at(0.5F, 0.54F);
        const float landed = std::clamp(earned - toFloat(i), 0.0F, 1.0F);
        const float flight = 1 - easeOut(landed);
        if (landed < 1)
            ui.draw(
                Stroke{starOutline(centre, side * 0.44F, 0), std::max(1.0F, side / 22), colour.faded(0.55F)});
        if (landed > 0)
            ui.draw(Polygon{starOutline(centre, side * (0.5F + flight), -1.2F * flight),
                            colour.faded(1 - flight)});
    }
}

void drawConfetti(Ui& ui, Rect area, float share) {
    constexpr std::size_t pieces = 36;
    Rng rng(5);
    for (std::size_t piece = 0; piece < pieces && share > 0 && share < 1; ++piece) {
        const Vec top{between(rng, 0.06F, 0.96F), between(rng, 0.02F, 0.2F)};
        const float rise = easeOut(std::min(1.0F, share * 3));
        const float fall = between(rng, 0.05F, 0.6F) * share * share;
        const Vec place =
            mix({0.6F, 0.5F}, top, rise) + Vec{0.02F * std::sin(toFloat(piece) + 9 * share), fall};
        drawScrap(ui, area.at(place.x, place.y), area.w / 80, between(rng, 0, pi) + 6 * share, piece,
                  std::min(1.0F, 4 * (1 - share)));
    }
}

void showConfettiShower(Ui& ui, double since) {
    constexpr std::size_t pieces = 90;
    constexpr double seconds = 3;
    const float share = ui.progress(since, seconds);
    Rng rng(7);
    for (std::size_t piece = 0; piece < pieces && share < 1; ++piece) {
        const float start = between(rng, -0.9F, -0.02F);
        const Vec place{between(rng, 0, 1) + 0.015F * std::sin(toFloat(piece) + 12 * share),
                        start + share * between(rng, 2, 2.6F)};
        drawScrap(ui, ui.canvas().at(place.x, place.y), space::snug, toFloat(piece) + 14 * share, piece);
    }
}

} // namespace hangman::views
