#include "support/Catch.hpp"
#include "support/Tester.hpp"
#include "ui/GlyphAtlas.hpp"
#include "ui/Mesh.hpp"

namespace hangman::test {
namespace {

constexpr ui::Colour solid{255, 255, 255, 255};

// Returns the shape's area in pixels, with faded edges weighted by their opacity.
double inkOf(const ui::Drawable& shape, float scale) {
    const std::vector<ui::Vertex> vertices = ui::triangulate(shape, scale);
    REQUIRE(vertices.size() % 3 == 0);
    double ink = 0;
    for (std::size_t i = 0; i < vertices.size(); i += 3) {
        const ui::Vec a = vertices[i + 1].position - vertices[i].position;
        const ui::Vec b = vertices[i + 2].position - vertices[i].position;
        const int alphas =
            vertices[i].colour.alpha + vertices[i + 1].colour.alpha + vertices[i + 2].colour.alpha;
        ink += std::abs(a.x * b.y - a.y * b.x) / 2 * alphas / (3 * 255.0);
    }
    return ink;
}

ui::Picture pictureOf(const std::u32string& characters, float size) {
    return {{800, 600}, 1, {}, {{{}, {{characters, {0, 0, 800, size}, ui::Weight::Regular, solid}}}}};
}

} // namespace

TEST_CASE("Triangles cover as much as their shapes do", "[drawing]") {
    const auto near = [](double area) { return Catch::Matchers::WithinRel(area, 0.02); };
    CHECK_THAT(inkOf(ui::Box{{10, 10, 100, 50}, 0, solid}, 2), near(200 * 100));
    CHECK_THAT(inkOf(ui::Box{{0, 0, 100, 100}, 50, solid}, 1), near(ui::pi * 50 * 50));
    CHECK_THAT(inkOf(ui::Box{{0, 0, 100, 100}, 0, {}, solid, 5}, 1), near(100 * 100 - 90 * 90));
    CHECK_THAT(inkOf(ui::Stroke{{{0, 0}, {1000, 0}}, 6, solid}, 1), near(1000 * 6));
    CHECK_THAT(inkOf(ui::Stroke{{{0, 0}, {10, 0}}, 2, solid}, 1), near(10 * 2 + ui::pi));
    // A triangle fan from the first corner would overfill this L shape. Both windings are checked.
    std::vector<ui::Vec> corner{{400, 0}, {400, 200}, {200, 200}, {200, 400}, {0, 400}, {0, 0}};
    CHECK_THAT(inkOf(ui::Polygon{corner, solid}, 1), near(3 * 200 * 200));
    std::ranges::reverse(corner);
    CHECK_THAT(inkOf(ui::Polygon{corner, solid}, 1), near(3 * 200 * 200));
    CHECK(inkOf(ui::Box{{0, 0, -5, 10}, 3, solid}, 1) == 0);
}

TEST_CASE("A polygon's edge fades over a whole pixel, however sharp its corners", "[drawing]") {
    const ui::Polygon triangle{{{0, 0}, {30, 0}, {0, 40}}, solid};
    CHECK_THAT(inkOf(triangle, 1) - 30 * 40 / 2.0, Catch::Matchers::WithinRel((30 + 40 + 50) / 2.0, 0.1));
}

TEST_CASE("Pairs that leave a hole are kerned, and even ones and digits are not", "[drawing]") {
    const auto kerning = [](std::u32string_view pair) {
        return sharedFonts().firstCluster(pair, ui::Weight::Bold).advance -
               sharedFonts().advance(pair[0], ui::Weight::Bold);
    };
    for (const char32_t* pair : {U"AV", U"To", U"Yo", U"LT", U"r.", U"Го"})
        CHECK(kerning(pair) < -0.03F);
    for (const char32_t* pair : {U"nn", U"HH", U"oo", U"rn", U"74", U"T "})
        CHECK(kerning(pair) == 0);
}

TEST_CASE("A full glyph atlas starts afresh, grows only if it must, and keeps every glyph whole",
          "[drawing]") {
    ui::GlyphAtlas atlas(128);
    const auto checkWhole = [&](const std::u32string& characters, float size) {
        const auto quads = atlas.place(pictureOf(characters, size), sharedFonts()).at(0);
        REQUIRE(quads.size() == characters.size());
        for (std::size_t i = 0; i < quads.size(); ++i) {
            const ui::Rect source = quads[i].source;
            std::vector<std::uint8_t> held;
            for (long row = std::lround(source.y); row < std::lround(source.bottom()); ++row)
                for (long column = std::lround(source.x); column < std::lround(source.right()); ++column)
                    held.push_back(atlas.pixels()[4 * (row * atlas.side() + column) + 3]);
            CHECK(held == sharedFonts().draw(characters[i], ui::Weight::Regular, size, 0).coverage);
        }
        CHECK(atlas.pixels()[3] == 255);
    };
    for (int size = 40; size < 60; ++size)
        checkWhole(U"WORD", ui::toFloat(size));
    CHECK(atlas.side() == 128);
    checkWhole(U"ABCDEFGHIJKLMNOPQRSTUVWXYZ", 60);
    CHECK(atlas.side() == 256);
    CHECK(atlas.takeChangedRows().value().first == 0);
    CHECK_FALSE(atlas.takeChangedRows());
}

} // namespace hangman::test
