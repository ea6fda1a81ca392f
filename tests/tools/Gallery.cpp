// Draws every screen, for checking by eye:
// hangman-gallery FOLDER [WIDTH HEIGHT [THEME [TEXT_SIZE [typical|longest [LANGUAGE]]]]]
#include "desktop/OffScreen.hpp"
#include "support/Tour.hpp"
#include "wording/CatalogFile.hpp"

#include <cstdio>

using namespace hangman;
using namespace hangman::test;

int main(int argc, char** argv) {
    try {
        const auto argument = [&](int index, const char* fallback) {
            return std::string(index < argc ? argv[index] : fallback);
        };
        desktop::OffScreen screen;
        tourScreens(
            argument(6, "") == "longest" ? Content::Longest : Content::Typical,
            [&](const std::string& name, Tester& tester) {
                tester.input.windowSize = {std::stof(argument(2, "1280")), std::stof(argument(3, "720"))};
                tester.change([&](Settings& settings) {
                    settings.theme = argument(4, "chalkboard");
                    settings.textSize = std::stoi(argument(5, "100"));
                });
                screen.draw(tester.frame.picture, sharedFonts());
                screen.save(Path(argument(1, ".")) / (name + ".png"));
                tester.input.windowSize = {1280, 720};
                tester.send();
            },
            loadCatalog(HANGMAN_RESOURCES, argument(7, "en")));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
