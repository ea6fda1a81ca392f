#include "support/Catch.hpp"
#include "support/Tester.hpp"
#include "views/Artwork.hpp"
#include "views/FigureView.hpp"

#include <algorithm>
#include <functional>
#include <map>

namespace hangman::test {

TEST_CASE("With any number of lives, each miss changes every figure", "[drawing]") {
    const Path resources(HANGMAN_RESOURCES);
    views::Artwork artwork(resources);
    const Catalog catalog;
    ui::Ui kit(sharedFonts(), catalog, {});
    const auto draw = [&](const views::Figure& figure, int lives, int lost) {
        kit.begin({{800, 600}}, artwork.theme("paper"), {});
        // The mood is fixed at Lost, so that only the steps can change the picture.
        views::drawFigure(kit, figure, kit.canvas(), {lives, lives, Mood::Lost, lost, 0, 0});
        return kit.end().picture;
    };
    REQUIRE(listFolder(resources / "assets" / "figures").size() >= 4);
    for (const Path& file : listFolder(resources / "assets" / "figures"))
        for (int lives = 1; lives <= maxLives; ++lives)
            for (int lost = 1; lost <= lives; ++lost) {
                INFO(file << ": " << lost << " of " << lives);
                const views::Figure& figure = artwork.figure(pathText(file.stem()));
                CHECK(draw(figure, lives, lost) != draw(figure, lives, lost - 1));
            }
}

TEST_CASE("Six misses draw head, body, arm, arm, leg, leg", "[drawing]") {
    const views::Figure figure =
        views::loadFigure(Path(HANGMAN_RESOURCES) / "assets" / "figures" / "classic.json");
    std::map<int, ui::Vec> ends;
    const std::function<void(const views::Part&, int)> collect = [&](const views::Part& part, int step) {
        if (part.minLives > 6)
            return;
        step = std::max(step, part.step);
        if (step > 0 && !part.lines.empty())
            ends.try_emplace(step, part.lines.front().back());
        for (const views::Part& child : part.parts)
            collect(child, step);
    };
    collect(figure.root, 0);
    REQUIRE(ends.size() == 6);
    CHECK(ends[1].y < ends[3].y);
    CHECK(ends[3].y < ends[2].y);
    CHECK(ends[2].y < ends[5].y);
    CHECK(ends[3].x < ends[2].x);
    CHECK(ends[2].x < ends[4].x);
    CHECK(ends[5].x < ends[2].x);
    CHECK(ends[2].x < ends[6].x);
}

} // namespace hangman::test
