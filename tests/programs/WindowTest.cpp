#include "storage/Json.hpp"
#include "support/Catch.hpp"
#include "support/Desktop.hpp"
#include "support/Tester.hpp"
#include "x11/Probe.hpp"

#include <cmath>

namespace hangman::test {
namespace {

void playAgain(const std::string& key = "z") {
    xdotool({"sleep", "0.7", "key", key, "sleep", "0.7"});
}

// Runs the real game in a real window. A second copy with no display supplies the positions of controls.
struct RealWindow {
    void open(const Command& arguments = {}) {
        game.reset();
        REQUIRE(eventually([this] { return probe.activeWindow() == 0; }));
        game.emplace(program("hangman", folder / "data", arguments));
        REQUIRE(eventually([this] { return probe.showsSomething(window = probe.activeWindow()); }));
    }

    void click(std::string_view label) {
        const ui::Vec point = twin.find(label)->rect.centre() * twin.frame.picture.scale;
        xdotool({"mousemove", "--window", id(), std::to_string(std::lround(point.x)),
                 std::to_string(std::lround(point.y)), "click", "1"});
        twin.click(label);
    }

    std::string id() const { return std::to_string(window); }
    bool hasSize(const std::string& size) const {
        return xdotool({"getwindowgeometry", id()}).ends_with(size);
    }
    Path player() const { return listFolder(folder / "data" / "players").at(0); }
    Json stats() const { return readJsonFile(player() / "stats.json"); }
    bool reaches(int wins, int losses) const {
        return eventually([&] { return stats()["wins"] == wins && stats()["losses"] == losses; });
    }
    // Returns null while the file is being replaced.
    Json round() const {
        try {
            return readJsonFile(listFolder(player() / "unfinished", ".json").at(0));
        } catch (const std::exception&) {
            return {};
        }
    }
    bool hasMoves(std::size_t count) const {
        return eventually([&] {
            const Json saved = round();
            return saved.is_object() && saved["moves"].size() == count;
        });
    }

    Desktop desktop;
    Probe probe;
    TempFolder folder;
    Tester twin;
    std::optional<Process> game;
    Probe::WindowId window = 0;
};

} // namespace

TEST_CASE("In the window: lose, press z, win by letters, win by Guess Word, and come back", "[window]") {
    RealWindow w;
    const Options options = w.twin.withWords("zebra");
    w.twin.launch(options);
    w.open({options.words});
    CHECK(xdotool({"getwindowname", w.id()}) == "Hangman");
    CHECK(xdotool({"search", "--class", "^hangman$"}) == w.id());
    xdotool({"type", "cdfghi"});
    REQUIRE(w.reaches(0, 1));
    playAgain();
    xdotool({"type", "ebraz"});
    REQUIRE(w.reaches(1, 1));
    CHECK(eventually([&] { return w.round().is_null(); }));
    playAgain();
    xdotool({"key", "ctrl+b", "alt+c", "super+f", "x"});
    w.click("Guess Word");
    xdotool({"type", "zebra\n"});
    REQUIRE(w.reaches(2, 1));
    xdotool({"type", "zeq"});
    REQUIRE(w.hasMoves(2));
    CHECK(w.game->errors().empty());

    w.open();
    CHECK(w.stats()["win_loss_ratio"] == 2.0);
    CHECK(w.stats()["fewest_guesses"] == 2);
    xdotool({"type", "zbra"});
    CHECK(w.reaches(3, 1));
}

TEST_CASE("Fifteen words go from the clipboard to a round in five clicks, and the missed ones are reported",
          "[window]") {
    RealWindow w;
    w.twin.clipboard = "Week 12 spellings:\nice cream - Cold and sweet\ndon't - Do not\ncafé - Has cake\n";
    for (const char* word : {"because", "friend", "island", "knight", "rhythm", "answer", "castle", "laugh",
                             "people", "school", "thumb", "whistle"})
        w.twin.clipboard += std::string(word) + " - A clue\n";
    const Process clipboard({"xclip", "-quiet", "-selection", "clipboard"}, w.twin.clipboard);
    w.twin.launch();
    w.open();
    for (const char* label : {"Menu", "Lists and classes", "New", "Paste", "Save and play"})
        w.click(label);
    for (std::size_t turn = 0; turn < 15; ++turn) {
        Json round;
        REQUIRE(eventually([&] {
            return (round = w.round()).contains("series") && round["series"]["results"].size() == turn &&
                   round["moves"].empty();
        }));
        const std::string word = round["secret"]["word"];
        xdotool({"type", word == "café" || word == "don't" ? "bghijk" : '\n' + word + '\n'});
        xdotool({"key", "ctrl+n"});
    }
    REQUIRE(w.reaches(13, 2));
    CHECK_THAT(
        runToEnd(program("hangman-cli", w.folder / "data", {"report", "Week 12 spellings", "--csv"})).output,
        CONTAINS("café,1,0,b g h i j k") && CONTAINS("don't,1,0,") && CONTAINS("ice cream,1,1,"));
}

TEST_CASE("The window repaints when uncovered and restored, resizes and fills the screen", "[window]") {
    RealWindow w;
    xdotool({"mousemove", "0", "0"});
    w.open();
    const auto before = w.probe.pixels(w.window);
    const auto repaints = [&] { return eventually([&] { return w.probe.pixels(w.window) == before; }); };
    {
        const Process cover(program("hangman", w.folder / "other"));
        REQUIRE(eventually([&] {
            return w.probe.activeWindow() != w.window && w.probe.showsSomething(w.probe.activeWindow());
        }));
    }
    CHECK(repaints());
    xdotool({"windowminimize", "--sync", w.id(), "windowactivate", "--sync", w.id()});
    CHECK(repaints());

    xdotool({"key", "F11"});
    CHECK(eventually([&] { return w.hasSize("1600x1000"); }));
    xdotool({"key", "F11"});
    CHECK(repaints());

    xdotool({"windowsize", w.id(), "600", "800"});
    REQUIRE(eventually(
        [&] { return readJsonFile(w.folder / "data" / "settings.json").value("window_width", 0) == 600; }));
    w.twin.input.windowSize = {600, 800};
    w.twin.launch();
    w.click("Q");
    REQUIRE(w.hasMoves(1));
    CHECK(w.round()["moves"][0]["text"] == "q");
    w.open();
    CHECK(w.hasSize("600x800"));
}

TEST_CASE("The window bears being resized as fast as can be while it animates", "[window]") {
    RealWindow w;
    w.open({w.folder.write("ab.txt", "ab")});
    Command steps{"key", "a", "b"};
    for (int step = 0; step < 200; ++step)
        steps.insert(steps.end(),
                     {"windowsize", w.id(), step % 2 == 0 ? "500" : "1400", step % 3 == 0 ? "900" : "500",
                      "sleep", std::to_string(0.004 * (step % 11))});
    xdotool(steps);
    playAgain();
    xdotool({"key", "a", "b"});
    CHECK(w.reaches(2, 0));
    CHECK(w.game->errors().empty());
}

TEST_CASE("French and Russian layouts play, dead keys too", "[window]") {
    RealWindow w;
    runToEnd({"setxkbmap", "fr"});
    w.open({w.folder.write("fr.txt", "éclat\n")});
    // These key codes type é, c, l, a and t on AZERTY.
    xdotool({"key", "11", "54", "46", "24", "28"});
    REQUIRE(w.reaches(1, 0));
    // These key codes are Z, then the dead circumflex and E.
    playAgain("25");
    xdotool({"key", "34", "26"});
    REQUIRE(w.hasMoves(1));
    CHECK(w.round()["moves"][0]["text"] == "e");

    runToEnd({"setxkbmap", "ru"});
    w.open({w.folder.write("ru.txt", "яд\n")});
    xdotool({"key", "46", "52"});
    REQUIRE(w.reaches(2, 0));
    playAgain("52");
    xdotool({"key", "46", "52"});
    REQUIRE(w.reaches(3, 0));
    // Presses Ctrl+N on a layout where no key types an N.
    xdotool({"sleep", "0.7", "keydown", "37", "key", "57", "keyup", "37", "key", "46", "52"});
    CHECK(w.reaches(4, 0));
}

TEST_CASE("Czech and Greek dead keys work, whatever the locale", "[window]") {
    RealWindow w;
    runToEnd({"setxkbmap", "cz"});
    w.open({w.folder.write("cs.txt", "#language: cs\nčaj\n")});
    // The caron is Shift with the key before Backspace.
    xdotool({"keydown", "50", "key", "21", "keyup", "50", "key", "54"});
    REQUIRE(w.hasMoves(1));
    CHECK(w.round()["moves"][0]["text"] == "č");
    xdotool({"key", "38", "44"});
    REQUIRE(w.reaches(1, 0));

    runToEnd({"setxkbmap", "gr"});
    w.open({w.folder.write("el.txt", "άλα\n")});
    xdotool({"key", "47", "38", "46"});
    CHECK(w.reaches(2, 0));
}

TEST_CASE("In the window z is a letter when it is typed, and restarts when it is held", "[window]") {
    RealWindow w;
    w.open({w.folder.write("puzzle.txt", "puzzle")});
    xdotool({"type", "--delay", "0", "puzzle"});
    REQUIRE(w.reaches(1, 0));
    CHECK(w.stats()["fewest_guesses"] == 5);

    w.open({w.folder.write("jazz.txt", "jazz")});
    xdotool({"type", "--delay", "0", "jazz"});
    REQUIRE(w.reaches(2, 0));
    CHECK(w.stats()["fewest_guesses"] == 3);
    xdotool({"sleep", "0.7"});
    // The result is still up, so no round has been dealt.
    CHECK(eventually([&] { return w.round().is_null(); }));

    xdotool({"key", "--delay", "40", "z", "z", "q"});
    REQUIRE(w.hasMoves(1));
    CHECK(w.round()["moves"][0]["text"] == "q");

    xdotool({"sleep", "0.7", "keydown", "z"});
    REQUIRE(w.reaches(2, 1));
    xdotool({"sleep", "1.5", "keyup", "z", "key", "x"});
    REQUIRE(w.hasMoves(1));
    CHECK(w.round()["moves"][0]["text"] == "x");
    CHECK(w.reaches(2, 1));
    CHECK_THAT(readFile(w.player() / "rounds.jsonl"),
               CONTAINS(R"("won":false,"assisted":false,"guesses":1,)"));
}

TEST_CASE("In the window the missing letters alone win by Guess Word, and z z restarts the next round",
          "[window]") {
    RealWindow w;
    const Options options = w.twin.withWords("mechanic");
    w.twin.launch(options);
    w.open({options.words});
    xdotool({"type", "ea"});
    w.click("Guess Word");
    xdotool({"type", "mchnic\n"});
    REQUIRE(w.reaches(1, 0));
    CHECK(w.stats()["fewest_guesses"] == 3);
    playAgain();
    xdotool({"type", "--delay", "0", "jazz"});
    REQUIRE(w.hasMoves(3));
    xdotool({"key", "ctrl+n", "Return"});
    REQUIRE(w.reaches(1, 1));
    REQUIRE(w.hasMoves(0));
    xdotool({"sleep", "0.7", "key", "z"});
    REQUIRE(w.hasMoves(1));
    xdotool({"sleep", "0.6", "key", "z"});
    CHECK(w.hasMoves(0));
    CHECK(w.reaches(1, 1));
}

TEST_CASE("Text in the editor outlives a request to end", "[window]") {
    RealWindow w;
    w.twin.launch();
    w.open();
    for (const char* label : {"Menu", "Lists and classes", "New"})
        w.click(label);
    const auto before = w.probe.pixels(w.window);
    xdotool({"type", "7"});
    REQUIRE(eventually([&] { return w.probe.pixels(w.window) != before; }));
    xdotool({"sleep", "0.3"});
    CHECK(w.game->stop(SIGTERM) == 0);
    CHECK(readJsonFile(listFolder(w.folder / "data" / "drafts", ".json").at(0))["text"] == "7");
}

} // namespace hangman::test
