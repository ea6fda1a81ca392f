#include "core/ChallengeCode.hpp"
#include "modes/journey/JourneyMode.hpp"
#include "support/Catch.hpp"
#include "support/Steps.hpp"
#include "support/Tester.hpp"

namespace hangman::test {
namespace {

std::ptrdiff_t cuesWithin(Tester& t, double seconds, ui::Cue cue) {
    std::ptrdiff_t heard = 0;
    for (int frame = 0; frame < seconds * 20; ++frame) {
        t.frame.cues.clear();
        t.pass(0.05);
        heard += std::ranges::count(t.frame.cues, cue);
    }
    return heard;
}

} // namespace

TEST_CASE("The round shows what a win is worth and what a hint costs, and the stars land one by one") {
    Tester t;
    t.launch(t.withWords("octopus - Eight arms"));
    CHECK(t.sees("Worth 170 points now"));
    CHECK(t.sees("½ the points"));
    t.type("oes");
    CHECK(t.sees("Worth 130 points now"));
    solveByGuessWord(t);
    CHECK(t.sees("Solved with 4 letters hidden!"));
    CHECK(t.sees("+130 points"));
    CHECK(t.sees("Win 40 · Accuracy 50 · Hidden letters 40"));
    CHECK(cuesWithin(t, 3, ui::Cue::Star) == 3);

    t.playAgain();
    t.use({"hint"});
    CHECK(t.sees("Worth 85 points now"));
    CHECK(t.sees("costs 1 life"));
}

TEST_CASE("A click on the figure changes it, and Extreme names itself and ticks through its last seconds") {
    Tester t;
    t.launch({.rules = "extreme"});
    CHECK(t.sees("Extreme"));
    t.use({"change-figure"});
    CHECK(t.data->settings.get().figure == "flower");
    CHECK(cuesWithin(t, 6, ui::Cue::Tick) == 0);
    CHECK(cuesWithin(t, 3.7, ui::Cue::Tick) == 3);
}

TEST_CASE("Today's word has a sign until it is played, and then a par and a streak") {
    Tester t;
    t.launch();
    t.use({"daily-sign"});
    t.type("\n");
    t.settle();
    CHECK(t.sees("Par: "));
    solveByGuessWord(t);
    t.settle();
    CHECK(t.sees("par · 1-day streak"));
    t.playAgain();
    CHECK(t.find("Today’s word is waiting") == nullptr);
    t.use({"menu"});
    CHECK(t.sees("Done for today · 1-day streak"));
}

TEST_CASE("The album shows a won word, and a blank that leads to a rematch from the next day") {
    Tester t;
    t.launch({.category = "Birds"});
    const std::string won = t.round().secret().word;
    solveByGuessWord(t);
    CHECK(t.sees("New in your album: Birds"));
    t.playAgain();
    const std::string missed = t.round().secret().word;
    t.type(lettersNotIn(t.round()));
    t.use({"menu"});
    t.use({"album"});
    CHECK(t.find(won) != nullptr);
    CHECK(t.find(missed) == nullptr);
    CHECK(t.sees("Tomorrow"));
    CHECK(t.find("Rematch") == nullptr);
    t.now.date += std::chrono::days(1);
    t.send();
    t.click("Rematch");
    CHECK(t.round().secret().word == missed);
    CHECK(t.round().untouched());
}

TEST_CASE("A Journey is left for an ordinary round, waits on Home, and goes on by the keyboard") {
    Tester t;
    t.launch();
    useAll(t, {"menu", "journey", "set-out"});
    solveByGuessWord(t);
    t.use({"menu"});
    t.use({"alone"});
    t.launch();
    CHECK(journeyOf(t.game->deal()) == nullptr);
    t.use({"menu"});
    CHECK(t.sees("Waiting at stop 2 of 8"));
    t.use({"journey"});
    t.type("z4");
    CHECK(t.sees("Choose one to take with you"));
    t.type(t.sees("Compass") ? "22" : "2");
    CHECK(t.sees("Stop 2 of 8"));
    CHECK(journeyOf(t.game->deal())->perks.size() == 1);

    t.type("q");
    t.press(ui::Key::New);
    CHECK(t.sees("This will end your Journey."));
    t.use({"restart"});
    t.type("z");
    CHECK(t.sees("Your Journey ends at stop 2"));
    t.use({"copy"});
    CHECK(t.clipboard.starts_with("Hangman 🗺️ 1/8"));
}

TEST_CASE("The Dodger is met from Home, and leaves the choice of rules alone") {
    Tester t;
    t.launch();
    t.use({"menu"});
    t.use({"computer"});
    t.click("The Dodger");
    CHECK(t.sees("words to hide in"));
    t.type(lettersNotIn(t.round()) + "abcdefghijklmnopqrstuvwxy");
    t.playAgain();
    CHECK(t.round().rules().kind == RuleKind::Dodger);
    CHECK(t.game->choice().rules == "classic");
}

TEST_CASE(
    "A match is played to its target with equal turns, and the setter can peek and is warned of a slip") {
    Tester t;
    t.launch();
    t.use({"menu"});
    t.use({"friends"});
    t.click("Two players");
    t.click("First to 1");
    t.type("\nneccessary");
    CHECK_FALSE(t.sees("neccessary"));
    t.use({"peek"});
    CHECK(t.sees("neccessary"));
    t.pass(3);
    t.type("\n");
    CHECK(t.sees("Is that spelt right?"));
    CHECK_FALSE(t.sees("neccessary"));
    t.type("\n\n");
    solveByGuessWord(t);

    for (const bool wins : {true, true, false}) {
        CHECK(t.sees("Swap over"));
        t.playAgain();
        t.type("Quidditch\n\n");
        REQUIRE(t.round().untouched());
        t.type(wins ? "\nquidditch\n" : lettersNotIn(t.round()));
    }
    t.launch();
    t.playAgain();
    CHECK(t.sees("Player 2 wins!"));
    CHECK(t.game->records().rounds == 0);
}

TEST_CASE("A challenge's result can be copied") {
    Tester t;
    t.launch({.code = encodeChallenge("otter", "")});
    t.type("xo\notter\n");
    t.use({"copy"});
    CHECK(t.clipboard == "Hangman ✉ ⬛🟩🟩 ✓");
}

TEST_CASE("The mind reader keeps a tally, which an undo or a slip takes back") {
    Tester t;
    const auto beatIt = [&] {
        t.launch();
        t.use({"menu"});
        t.use({"computer"});
        t.use({"option", 1});
        t.type("4\n\n\n\n\n\n");
    };
    beatIt();
    t.press(ui::Key::Escape);
    CHECK(t.sees("You beat me!"));
    CHECK(t.sees("You 1 · Me 0"));
    t.use({"undo"});
    CHECK(t.game->profile().mindReading().player == 0);
    t.type("\n");
    beatIt();
    CHECK(t.game->profile().mindReading().player == 2);
    t.type("seat\n");
    CHECK(t.sees("No score this time"));
    CHECK(t.game->profile().mindReading().player == 1);
}

} // namespace hangman::test
