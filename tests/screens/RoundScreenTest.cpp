#include "core/Text.hpp"
#include "support/Catch.hpp"
#include "support/Tester.hpp"

namespace hangman::test {

using ui::Key;

TEST_CASE("A tap of z guesses Z as it comes up or the next key goes down", "[screens]") {
    Tester t;
    t.launch(t.withWords("zoo"));
    t.send(ui::Typed{U'z'});
    CHECK(t.round().untouched());
    // On a busy machine, the key's release may arrive late.
    t.input.time += GENERATE(0.05, 2.0);
    t.send(GENERATE(ui::Event(ui::KeyRelease{}), ui::Event(ui::Typed{U'x'}),
                    ui::Event(ui::KeyPress{Key::Enter})));
    CHECK(std::get<GuessLetter>(t.round().turns().at(0).move).letter == U'z');
}

TEST_CASE("Once Z is guessed, z warns, a second z restarts, and any other key acts as ever", "[screens]") {
    Tester t;
    t.launch(t.withWords("cat\ndog"));
    const std::string word = t.round().secret().word;
    t.type("zz");
    CHECK(t.round().lives() == 5);
    CHECK_THAT(t.screenText(), CONTAINS("Press Z again to restart") && !CONTAINS("loss."));
    t.type("\n");
    CHECK_THAT(t.screenText(), CONTAINS("Type the word, or just its missing letters"));
    t.press(Key::Escape);
    t.pass(1);
    t.type("zZ");
    CHECK(t.round().untouched());
    CHECK_THAT(t.screenText(), CONTAINS("The last word was “" + word + "”"));
    CHECK(t.game->records().overall.played() == 0);

    t.pass(1);
    t.type("zzq");
    t.pass(1);
    t.type("z");
    CHECK(t.round().guessCount() == 2);
    CHECK_THAT(t.screenText(), CONTAINS("Press Z again to restart. This round will count as a loss."));
    t.type("z");
    CHECK(t.game->records().overall.losses == 1);
}

TEST_CASE("A Z that misses says how to restart, and a second does so after half a second", "[screens]") {
    Tester t;
    t.launch(t.withWords("cat\ndog"));
    const std::string first = t.game->deal().id;
    t.type("z");
    CHECK_THAT(t.screenText(), CONTAINS("No Z in this one. Press Z again to restart."));
    t.pass(0.4);
    t.type("z");
    CHECK(t.game->deal().id == first);
    t.pass(0.1);
    t.type("z");
    CHECK(t.game->deal().id != first);
    CHECK(t.game->records().overall.played() == 0);
}

TEST_CASE("Typing a word with a double Z never restarts a round that has no Z", "[screens]") {
    Tester t;
    t.launch(t.withWords("cat", {.rules = "relaxed"}));
    const std::string first = t.game->deal().id;
    for (const char letter : std::string("puzzlejazzpizzazz")) {
        t.type(std::string(1, letter));
        t.pass(0.2);
    }
    CHECK(t.game->deal().id == first);
}

TEST_CASE("A child who types a double Z slowly neither restarts nor skips the result", "[screens]") {
    Tester t;
    t.launch(t.withWords(GENERATE("balloon", "jazz"), {.rules = "relaxed"}));
    const std::string first = t.game->deal().id;
    const double gap = GENERATE(0.55, 0.7, 1.2);
    for (const char letter : std::string(GENERATE("puzzle", "jazz"))) {
        t.type(std::string(1, letter));
        t.pass(gap);
    }
    CHECK(t.game->deal().id == first);
}

TEST_CASE("Guess Word takes the whole word, only its missing letters, or anything between", "[screens]") {
    Tester t;
    t.launch(t.withWords("mechanic"));
    t.type("ea\nmch");
    CHECK(t.sees("missing letters M E C H A "));
    t.type("\n");
    CHECK(t.sees("3 boxes are still empty."));
    CHECK(t.round().guessCount() == 2);
    t.press(Key::Escape);
    t.type(std::string("\n") + GENERATE("mchnic", "mechanic", "mechnic", "MCHANIC"));
    CHECK(t.sees("missing letters M E C H A N I C "));
    t.type("\n");
    CHECK(t.round().status() == Status::Won);
    CHECK(t.round().livesLost() == 0);
}

TEST_CASE("Guess Word's boxes keep the accents that the board shows", "[screens]") {
    Tester t;
    t.launch(t.withWords("crème"));
    t.type("e\ncr");
    CHECK(t.sees("missing letters C R È E "));
}

TEST_CASE("Typing out a word never restarts, even with its Z already found", "[screens]") {
    for (const std::string word : {"puzzle", "jazz", "pizzazz", "fuzzy", "zigzag"})
        for (const std::string found : {"", "z"}) {
            INFO(word << " after " << found);
            Tester t;
            t.launch(t.withWords(word));
            t.type(found);
            t.pass(2);
            for (const char letter : word) {
                t.type(std::string(1, letter));
                t.pass(0.1);
            }
            CHECK(t.round().status() == Status::Won);
            CHECK(t.round().livesLost() == 0);
        }
}

TEST_CASE("A held z fills a ring and restarts once, and letting go of the ring does nothing", "[screens]") {
    Tester t;
    t.launch(t.withWords("cat\ndog"));
    t.type("q");
    t.send(ui::Typed{U'z'});
    t.pass(0.5);
    CHECK_THAT(t.screenText(), CONTAINS("Keep holding") && CONTAINS("count as a loss"));
    t.send(ui::KeyRelease{});
    CHECK_THAT(t.screenText(), !CONTAINS("Keep holding"));
    CHECK(t.round().guessCount() == 1);

    t.send(ui::Typed{U'z'});
    t.pass(0.9);
    const std::string next = t.game->deal().id;
    for (int repeat = 0; repeat < 5; ++repeat) {
        t.send(ui::Typed{U'z', true});
        t.pass(0.5);
    }
    t.send(ui::KeyRelease{});
    CHECK(t.game->deal().id == next);
    CHECK(t.round().untouched());
    CHECK(t.game->profile().history().at(0).wrongLetters == "q");
}

TEST_CASE("A double z neither skips a result nor costs the next round a life", "[screens]") {
    Tester t;
    t.launch(t.withWords("quiz"));
    t.type("quizzabc\n");
    CHECK_THAT(t.screenText(), CONTAINS("New record: 4 guesses") && CONTAINS("Press Z to play again"));
    CHECK(t.game->records().overall == Tally{1, 0, 4});
    t.pass(0.6);
    t.type("z");
    t.pass(0.2);
    t.type("z");
    CHECK(t.round().untouched());
}

TEST_CASE("With no Z in the alphabet z warns at once, and the key in its place does all that z does",
          "[screens]") {
    Tester t;
    t.launch(t.withWords("яд"));
    t.type("z");
    CHECK_THAT(t.screenText(), CONTAINS("Press Z again"));
    t.type("д");
    t.send(ui::Typed{U'я', false, true});
    t.send(ui::KeyRelease{});
    CHECK(t.round().status() == Status::Won);
    t.pass(1);
    t.send(ui::Typed{U'я', false, true});
    CHECK(t.round().untouched());
}

TEST_CASE("The question that New word asks swallows no letter", "[screens]") {
    Tester t;
    t.launch(t.withWords("cat"));
    t.type("c");
    t.press(Key::New);
    t.type("a");
    CHECK(t.round().guessCount() == 2);
    CHECK_THAT(t.screenText(), !CONTAINS("Restart?"));
}

TEST_CASE("A guess that contradicts the board is pointed out once, and a wrong word stays in view",
          "[screens]") {
    Tester t;
    t.launch(t.withWords("banana"));
    t.type("ax\n");
    CHECK_THAT(t.screenText(), CONTAINS("missing letters A A A "));
    const auto [word, complaint] = GENERATE(table<std::string, std::string>(
        {{"bonana", "Letter 2 is A"}, {"xanana", "no X"}, {"aanana", "Every A is already showing"}}));
    t.type(word + '\n');
    CHECK_THAT(t.screenText(), CONTAINS(complaint));
    CHECK(t.round().lives() == 5);
    t.type("\n\npanama\nb");
    CHECK(t.round().lives() == 3);
    CHECK_THAT(text::fold(t.screenText()), CONTAINS("panama " + word));
}

TEST_CASE("A double click on Hint takes one hint, and ? takes one too", "[screens]") {
    Tester t;
    t.launch(t.withWords("station - We waited at the station."));
    t.click("Hint");
    t.pass(0.3);
    t.click("Hint");
    CHECK(t.round().lives() == 6);
    CHECK_THAT(t.screenText(), CONTAINS("We waited at the _____."));
    t.type("?");
    CHECK(t.round().lives() == 5);
}

TEST_CASE("New word and Ctrl+N ask first only if it would be a loss", "[screens]") {
    Tester t;
    t.launch();
    const std::string first = t.game->deal().id;
    t.click("New word");
    CHECK(t.game->deal().id != first);
    t.type("e");
    t.press(Key::New);
    t.click("Keep playing");
    CHECK(t.round().guessCount() == 1);
    t.click("New word");
    CHECK_THAT(t.screenText(), CONTAINS("count as a loss"));
    t.click("Restart (Z)");
    CHECK(t.round().untouched());
    CHECK(t.game->records().overall.losses == 1);
}

TEST_CASE("Guess Word edits, pastes, refuses for free and cancels", "[screens]") {
    Tester t;
    t.launch(t.withWords("pizza"));
    t.click("Guess Word");
    t.type("\n");
    CHECK_THAT(t.screenText(), CONTAINS("Type a letter or a word first"));
    t.type("zz\n");
    CHECK_THAT(t.screenText(), CONTAINS("3 boxes are still empty"));
    CHECK(t.round().untouched());
    t.press(Key::Escape);
    CHECK(t.find("Guess Word") != nullptr);

    t.type("\nxzq");
    t.press(Key::Backspace);
    t.press(Key::Home);
    t.press(Key::Delete);
    t.clipboard = "PI\r\n";
    t.press(Key::Paste);
    t.press(Key::End);
    t.click("Z");
    t.click("A");
    t.click("Guess");
    CHECK(t.round().status() == Status::Won);
}

TEST_CASE("Enter opens Guess Word unless Tab has moved the focus", "[screens]") {
    Tester t;
    t.launch(t.withWords("cat - purrs"));
    t.click("A");
    t.type("\n");
    CHECK_THAT(t.screenText(), CONTAINS("Type the word, or just its missing letters"));
    t.press(Key::Escape);
    while (!t.find("Hint")->focused)
        t.press(Key::Tab);
    t.type("\n");
    CHECK_THAT(t.screenText(), CONTAINS("purrs"));
    t.press(Key::Right);
    CHECK(t.find("Guess Word")->focused);
}

TEST_CASE("Keys typed under a dialog or another screen never reach the round", "[screens]") {
    Tester t;
    t.folder.write("data/settings.json", "{");
    t.launch();
    CHECK_THAT(t.screenText(), CONTAINS("settings.json was damaged"));
    t.type("abc");
    t.press(Key::Escape);
    t.press(Key::Help);
    t.type("def");
    t.press(Key::Escape);
    CHECK(t.round().untouched());
    CHECK(t.find("Guess Word") != nullptr);
}

TEST_CASE("Extreme's clock stops, with the word hidden, under a menu or out of focus", "[screens]") {
    Tester t;
    t.launch(t.withWords("cat", {.rules = "extreme"}));
    t.pass(9);
    t.click("Menu");
    t.pass(60);
    t.press(Key::Escape);
    t.input.windowFocused = false;
    t.pass(0);
    CHECK_THAT(t.screenText(), CONTAINS("Paused"));
    t.input.windowFocused = true;
    t.pass(60);
    CHECK(t.round().lives() == 6);
    CHECK_THAT(t.screenText(), CONTAINS("1 s"));
    t.pass(1.5);
    CHECK(t.round().lives() == 5);
    CHECK_THAT(t.screenText(), CONTAINS("Time ran out"));
    t.type("\n");
    t.pass(25);
    CHECK(t.round().lives() == 5);
}

TEST_CASE("Nothing is drawn while nothing moves, and no input waits for an animation", "[screens]") {
    Tester t;
    t.launch(t.withWords("cat"));
    CHECK_FALSE(t.frame.wakeIn);
    t.type("xyc");
    CHECK(t.frame.wakeIn);
    CHECK(t.round().guessCount() == 3);
    CHECK(t.frame.cues == std::vector{ui::Cue::Hit});
    t.settle();
    CHECK_FALSE(t.frame.wakeIn);
    t.change([](Settings& settings) { settings.reducedMotion = true; });
    t.type("at");
    CHECK_FALSE(t.frame.wakeIn);
}

} // namespace hangman::test
