// Draws every step of every figure, and every outfit and scene on it, for checking by eye:
// hangman-figure-sheet FOLDER
#include "desktop/OffScreen.hpp"
#include "views/Artwork.hpp"
#include "views/FigureView.hpp"

#include <fmt/format.h>

#include <cstdio>

using namespace hangman;
using namespace hangman::views;

namespace {

std::vector<FigurePose> poses() {
    std::vector<FigurePose> all;
    for (const int lives : {6, 15})
        for (int lost = 0; lost <= lives; ++lost)
            all.push_back({lives, lost, lost == lives ? std::optional(Mood::Lost) : std::nullopt});
    all.push_back({3, 2});
    for (const Mood ending : {Mood::Lost, Mood::Won})
        for (const float finale : {0.15F, 0.4F, 0.7F, 1.0F})
            all.push_back({6, ending == Mood::Lost ? 6 : 3, ending, 0, 1, finale});
    return all;
}

std::vector<Dress> dresses(Artwork& artwork, const Path& resources) {
    std::vector<Dress> all;
    for (const Rank& rank : artwork.ranks().all())
        if (rank.prize.kind == RankPrize::Kind::Outfit && !rank.prize.name.empty())
            all.emplace_back().add(artwork.prize(rank.prize));
    for (const Path& scene : listFolder(resources / "assets" / "scenes", ".json"))
        all.emplace_back().add(artwork.scene(pathText(scene.stem())));
    return all;
}

void drawSheets(const Path& folder) {
    const Path resources(HANGMAN_RESOURCES);
    ui::Fonts fonts(resources / "fonts");
    Artwork artwork(resources);
    const Catalog catalog;
    ui::Ui ui(fonts, catalog, {});
    for (const Path& file : listFolder(resources / "assets" / "figures", ".json"))
        for (const Path& theme : listFolder(resources / "config" / "themes", ".json")) {
            ui.begin({{1920, 1200}}, artwork.theme(pathText(theme.stem())), {});
            std::size_t index = 0;
            for (const FigurePose& pose : poses()) {
                ui::Rect cell = ui.canvas().inset(6).cell(index++, 8, 4, 6);
                ui.label(verbatim(pose.finale < 1 || pose.ending == Mood::Won
                                      ? fmt::format("{} {:.0f}%", pose.ending == Mood::Won ? "win" : "loss",
                                                    pose.finale * 100)
                                      : fmt::format("{} of {}", pose.livesLost, pose.lives)),
                         cell.cutBottom(14), {12, ui::Ink::Muted});
                drawFigure(ui, artwork.figure(pathText(file.stem())), cell, pose);
            }
            desktop::OffScreen screen;
            screen.draw(ui.end().picture, fonts);
            screen.save(folder / fmt::format("{}-{}.png", pathText(file.stem()), pathText(theme.stem())));

            ui.begin({{1920, 900}}, artwork.theme(pathText(theme.stem())), {});
            index = 0;
            const FigurePose pose = file.stem() == "classic" ? FigurePose{.livesLost = 4} : FigurePose{};
            for (const Dress& dress : dresses(artwork, resources))
                drawFigure(ui, artwork.figure(pathText(file.stem())),
                           ui.canvas().inset(6).cell(index++, 9, 3, 6), pose, dress);
            screen.draw(ui.end().picture, fonts);
            screen.save(folder /
                        fmt::format("dressed-{}-{}.png", pathText(file.stem()), pathText(theme.stem())));
        }
}

} // namespace

int main(int argc, char** argv) {
    try {
        drawSheets(argc > 1 ? argv[1] : ".");
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
