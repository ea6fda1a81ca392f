#include "support/Catch.hpp"
#include "support/Soak.hpp"
#include "support/Tester.hpp"

#include <algorithm>
#include <filesystem>
#include <fmt/format.h>

namespace hangman::test {

namespace {

// The monkey may open a file that it saved itself. It is right to refuse one that is not a list or register.
bool isAboutItsOwnFile(const std::string& failure, const Tester& t) {
    return std::ranges::any_of(listFolder(t.folder / "documents"), [&](const Path& file) {
        return failure.starts_with("Cannot use " + pathText(file) + ": ") ||
               failure.starts_with("Cannot use " + pathText(file.filename()) + ": ");
    });
}

// Returns the first failure that the game reports, or an empty string.
std::string runMonkey(Tester& t, int inputs) {
    t.folder.write("documents/sub/list.txt", "cat - purrs\ndog\nчай");
    t.launch();
    Rng rng(8);
    const std::u32string characters = U"etaoinshrdluzzzé ñЖ1239-?";
    for (int step = 0; step < inputs; ++step) {
        t.input.time += 0.05;
        for (const std::string& failure : std::exchange(t.frame.failures, {}))
            if (!isAboutItsOwnFile(failure, t))
                return fmt::format("Before input {}: {}", step, failure);
        // The monkey may choose the Dodger with a list of phrases. Any other notice means that something is
        // broken.
        for (const std::string& notice : std::exchange(t.frame.notices, {}))
            if (notice.find("needs single words") == std::string::npos)
                return fmt::format("Before input {}: {}", step, notice);
        const std::size_t roll = rng.below(100);
        const ui::Widget target = t.frame.widgets.at(rng.below(t.frame.widgets.size()));
        // Keeps the monkey inside its own folder.
        const auto leaves = [](const ui::Widget& widget) {
            return widget.id.name == "up" || widget.id.name == "home";
        };
        if (std::ranges::any_of(t.frame.widgets, leaves) && (roll >= 40 || leaves(target))) {
            t.press(ui::Key::Escape);
        } else if (roll < 40) {
            t.input.pointer = target.rect.centre() * t.frame.picture.scale;
            t.send(ui::PointerDown{});
            t.send(ui::PointerUp{});
        } else if (roll < 78) {
            t.send(ui::Typed{characters[rng.below(characters.size())], rng.below(20) == 0});
            if (t.frame.failures.empty() && rng.below(4) != 0)
                t.send(ui::KeyRelease{});
        } else if (roll < 97) {
            t.send(ui::KeyPress{static_cast<ui::Key>(rng.below(static_cast<std::size_t>(ui::Key::Undo) + 1)),
                                false, rng.below(5) == 0});
        } else if (roll < 99) {
            t.send(ui::Wheel{rng.below(2) == 0 ? 1.0F : -1.0F});
        } else {
            t.input.windowSize = {ui::toFloat(200 + rng.below(2000)), ui::toFloat(200 + rng.below(1400))};
            t.clipboard = rng.below(2) == 0 ? "one, two\r\nthree\t\xFF" : "";
            t.now.date += std::chrono::days(rng.below(2));
            t.send();
        }
    }
    return {};
}

} // namespace

TEST_CASE("The monkey sees a broken config file", "[monkey]") {
    Tester t;
    t.resources = t.folder / "game";
    std::filesystem::create_directories(t.resources);
    for (const char* part : {"assets", "config"})
        std::filesystem::copy(std::filesystem::canonical(Path(HANGMAN_RESOURCES) / part), t.resources / part,
                              std::filesystem::copy_options::recursive);
    const std::string name = GENERATE("journey.json", "settings.json");
    t.folder.write("game/config/" + name, "{");
    CHECK_THAT(runMonkey(t, 100'000), CONTAINS("Cannot") && CONTAINS(name));
}

TEST_CASE("A seeded monkey cannot break the screens", "[monkey]") {
    Tester t;
    const std::string failure = runMonkey(t, repeats(6'000, 100'000));
    INFO(failure);
    REQUIRE(failure.empty());
    const Records records = t.game->records();
    const Player player = t.game->player();
    removePath(t.playerFolder() / "stats.json");
    t.app.reset();
    t.start().open(player);
    CHECK(t.game->records() == records);
    CHECK_THAT(t.notices(), !CONTAINS("damaged"));
}

} // namespace hangman::test
