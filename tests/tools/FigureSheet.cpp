// Draws every step of every figure, for checking by eye: hangman-figure-sheet FOLDER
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
