#include "core/Text.hpp"
#include "support/Catch.hpp"
#include "support/Soak.hpp"
#include "support/Tester.hpp"

#include <algorithm>
#include <filesystem>
#include <fmt/format.h>

namespace hangman::test {

namespace {

bool isFairRefusal(const std::string& failure) {
    return std::ranges::any_of(std::array{"Homework needs your name", "has not played", "is locked until"},
                               [&](const char* part) { return failure.find(part) != std::string::npos; });
}

// The monkey may open a file that it saved itself. It is right to refuse one that is not a list or register.
bool isAboutItsOwnFile(const std::string& failure, const Tester& t) {
    return std::ranges::any_of(listFolder(t.folder / "documents"), [&](const Path& file) {
        return failure.starts_with("Cannot use " + pathText(file) + ": ") ||
               failure.starts_with("Cannot use " + pathText(file.filename()) + ": ");
    });
}

// Sends one random input, and uses no control that is barred.
void poke(Tester& t, Rng& rng, const std::function<bool(const ui::Widget&)>& isBarred) {
    const std::u32string characters = U"etaoinshrdluzzzé ñЖ1239-?";
    t.input.time += 0.05;
    const std::size_t roll = rng.below(100);
    const ui::Widget target = t.frame.widgets.at(rng.below(t.frame.widgets.size()));
    if (std::ranges::any_of(t.frame.widgets, isBarred) && (roll >= 40 || isBarred(target))) {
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

// Returns the first failure that the game reports, or an empty string.
std::string runMonkey(Tester& t, int inputs) {
    t.folder.write("documents/sub/list.txt", "cat - purrs\ndog\nчай");
    t.launch();
    Rng rng(8);
    for (int step = 0; step < inputs; ++step) {
        // The monkey may try to hand in work that it has not done, or to play the words of its own test.
        for (const std::string& failure : std::exchange(t.frame.failures, {}))
            if (!isAboutItsOwnFile(failure, t) && !isFairRefusal(failure))
                return fmt::format("Before input {}: {}", step, failure);
        // The monkey may choose the Dodger with a list of phrases. Any other notice means that something is
        // broken.
        for (const std::string& notice : std::exchange(t.frame.notices, {}))
            if (notice.find("needs single words") == std::string::npos)
                return fmt::format("Before input {}: {}", step, notice);
        // These would take the monkey out of its own folder.
        poke(t, rng, [](const ui::Widget& widget) {
            return widget.id.name == "up" || widget.id.name == "home" || widget.id.name == "share";
        });
    }
    return {};
}

// Ada has practised the words of a test that is now open. Bo has a mark in it.
void setUpClassWithPin(Tester& t) {
    t.start();
    GameData& data = *t.data;
    const std::string id = enrol(data.classes, "Oak", {"Ada", "Bo", "Cy"}).schoolClass.id;
    const SharedList list = importList(
        data, "Week", "quokka - A quokka met a wombat.\nwombat\nnumbat\ndunnart\npotoroo\nbettong\nwoylie");
    importList(data, "Old", "quokka\nemu");
    const Assignment practice = assign(data, "Oak", *list, Assignment::Kind::Practice);
    for (const char* pupil : {"Bo", "Ada"}) {
        t.start({.player = pupil, .assignment = practice.id});
        t.lose();
        t.game->next();
    }
    t.game->choose({.source = list->source});
    answer(*t.data, t.data->roster.named("Bo"), assign(*t.data, "Oak", *list, Assignment::Kind::Test),
           {"kwoker", "wombat", "numbat", "x", "x", "x", "x"});
    t.data->teacher.set("8080");
    t.data->computer.change([&](ComputerSetup& setup) { setup.classId = id; });
    t.start({.player = "Ada"});
    t.players().switchTo(t.game->player());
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

TEST_CASE("With a PIN, a pupil's monkey changes no other pupil's file, and sees no marks or test words",
          "[monkey]") {
    Tester t;
    setUpClassWithPin(t);
    const auto guarded = [&] {
        return everythingIn(t.data->roster.folderOf(t.data->roster.named("Bo"))) +
               everythingIn(t.data->roster.folderOf(t.data->roster.named("Cy"))) +
               everythingIn(t.folder / "data" / "classes") + everythingIn(t.folder / "data" / "lists");
    };
    const std::string before = guarded();
    Rng rng(3);
    std::set<std::string_view> reached;
    for (int step = 0; step < repeats(6'000, 100'000); ++step) {
        if (step % 150 == 0)
            t.launch({.player = step % 300 == 0 ? "Ada" : ""});
        // Chance seldom leads to the lists, which hold the test's words.
        if (step % 600 == 0)
            for (const char* control : {"menu", "lists"})
                t.use({control});
        // It answers "Is this you?" truthfully.
        poke(t, rng, [&](const ui::Widget& widget) {
            return widget.id.name == "its-me" && t.frame.spokenText.end()[-2] != "Ada";
        });
        std::ranges::transform(t.frame.widgets, std::inserter(reached, reached.end()),
                               [](const ui::Widget& widget) { return widget.id.name; });
        const std::string shown = text::fold(t.screenText() + text::join(t.frame.spokenText, " "));
        INFO("input " << step << ": " << shown);
        REQUIRE_THAT(shown, !CONTAINS("kwoker"));
        // Every report has such lines.
        REQUIRE_FALSE(t.has({"line"}));
        if (!t.sees("You got"))
            for (const char* word :
                 {"quokka", "wombat", "numbat", "dunnart", "potoroo", "bettong", "woylie"}) {
                REQUIRE(shown.find(word) == notFound);
                REQUIRE(t.round().secret().word != word);
            }
    }
    CHECK(guarded() == before);
    for (const char* control : {"its-me", "capital", "through", "teams", "switch", "peek"}) {
        INFO(control);
        CHECK(reached.contains(control));
    }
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
