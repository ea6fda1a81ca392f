#include "core/ChallengeCode.hpp"
#include "modes/journey/JourneyMode.hpp"
#include "support/Catch.hpp"
#include "support/Steps.hpp"
#include "support/Tester.hpp"
#include "views/Artwork.hpp"

#include <span>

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
    CHECK(t.sees("New record: 4 guesses"));
    CHECK(t.sees("+130 points"));
    CHECK(cuesWithin(t, 3, ui::Cue::Star) == 3);
    CHECK_FALSE(t.sees("Accuracy"));
    t.use({"points"});
    CHECK(t.sees("Win 40 Accuracy 50 Hidden letters 40"));
    t.click("OK");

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
    CHECK(t.sees("Coach: "));
    solveByGuessWord(t);
    t.settle();
    CHECK(t.sees(" the coach"));
    t.use({"points"});
    CHECK(t.sees("1-day streak"));
    t.click("OK");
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
    CHECK(t.sees("New card"));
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
    CHECK(t.sees("Paused at stop 2 of 8"));
    useAll(t, {"journey", "carry-on"});
    t.type("z4");
    CHECK(t.sees("Choose one to take with you"));
    t.type(t.sees("Compass") ? "22" : "2");
    CHECK(t.sees("Stop 2 of 8"));
    CHECK(journeyOf(t.game->deal())->perks.size() == 1);

    t.type("qj");
    t.press(ui::Key::New);
    CHECK(t.sees("This will end your Journey."));
    t.use({"restart"});
    t.type("z");
    CHECK(t.sees("Your Journey ends at stop 2"));
    t.use({"copy"});
    CHECK(t.clipboard.starts_with("Hangman 🗺️ 1/8"));
}

TEST_CASE("A new rank gives something to wear, which only its owner wears, and keeps") {
    Tester t;
    t.launch({.player = "Ada"});
    const auto shapes = [&] { return t.frame.picture.layers.back().shapes.size(); };
    solveByGuessWord(t);
    t.settle();
    CHECK(t.sees("New rank: Guesser!"));
    t.pass(10);
    const std::size_t bare = shapes();
    t.click("Try it");
    CHECK(shapes() > bare);
    t.launch({.player = "Ada"});
    CHECK(t.game->profile().outfit() == std::vector<std::string>{"party-hat"});
    useAll(t, {"menu", "rank"});
    t.click("Crown");
    CHECK(t.game->profile().outfit() == std::vector<std::string>{"party-hat"});
    t.click("Party hat");
    CHECK(t.game->profile().outfit().empty());
    t.launch({.player = "Bo"});
    CHECK(t.game->profile().outfit().empty());
}

TEST_CASE("Every rank's prize, level's scene and perk is drawn") {
    const Path resources(HANGMAN_RESOURCES);
    views::Artwork artwork(resources);
    const std::vector<Rank>& ranks = artwork.ranks().all();
    CHECK(ranks.size() > 20);
    for (const Rank& rank : std::span(ranks).subspan(1))
        CHECK(artwork.prize(rank.prize).slot.has_value() == (rank.prize.kind == RankPrize::Kind::Outfit));
    const JourneyRules rules = loadJourneyRules(resources / "config" / "journey.json");
    for (const JourneyLevel& level : rules.levels)
        CHECK(artwork.scene(level.scene).title == level.title);
    for (const Perk& perk : rules.perks)
        CHECK_FALSE(artwork.icon(perk.name).root.parts.empty());
}

TEST_CASE("The album opens on the newest card, and plays its category") {
    Tester t;
    t.launch({.category = "Weather"});
    const std::string won = t.round().secret().word;
    solveByGuessWord(t);
    t.launch({.category = "Birds"});
    useAll(t, {"menu", "album"});
    CHECK(t.find(won) != nullptr);
    t.use({"play"});
    CHECK(t.round().secret().category == "Weather");
    CHECK(t.round().untouched());
}

TEST_CASE("A level opens only after the one before it") {
    Tester t;
    t.launch();
    useAll(t, {"menu", "journey"});
    clickAll(t, {"Forest", "Start"});
    CHECK(journeyOf(t.game->deal())->level.number == 1);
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
    CHECK(t.sees("Is the spelling right?"));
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
