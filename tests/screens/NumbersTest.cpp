#include "coach/Review.hpp"
#include "core/Text.hpp"
#include "modes/journey/JourneyMode.hpp"
#include "support/Catch.hpp"
#include "support/Steps.hpp"

#include <fmt/format.h>

// These tests check that each number on screen is the number that was stored.
namespace hangman::test {
namespace {

// Starts a Journey at this stop, with these perks and few lives.
void startJourneyAt(Tester& t, std::size_t stop, std::initializer_list<const char*> perks) {
    t.launch();
    const JourneyRules rules = loadJourneyRules(t.resources / "config" / "journey.json");
    Rng rng(1);
    Journey journey = Journey::plan(rules, rules.levels.front(), *t.data->library.words("en"), rng);
    journey.playedStops.resize(stop - 1, {"otter", 1, 100});
    journey.lives = 7;
    for (const char* perk : perks)
        journey.perks.push_back(*std::ranges::find(rules.perks, perk, &Perk::name));
    t.game->enter(journeyOnward(rules, journey));
    t.send();
}

} // namespace

TEST_CASE("A Journey's result shows the lives and the points after everything has been added") {
    Tester t;
    const std::size_t stop = GENERATE(2U, 8U);
    startJourneyAt(t, stop, {"boomerang", "crown", "honey"});
    // After these guesses, the Honey perk stops the Dodger from changing its word.
    t.type("eqx");
    const int lives = t.round().lives();
    const int worth = t.game->deal().reward().points;
    const std::string points = inEnglish(number(worth));
    CHECK(t.sees("Worth " + points + " points now"));
    solveByGuessWord(t);
    REQUIRE(t.round().status() == Status::Won);
    const Journey& journey = *journeyOf(t.game->deal());
    CHECK(journey.lives == lives + 1);
    CHECK_THAT(t.screenText(), CONTAINS(fmt::format("{} lives left", lives + 1)) && CONTAINS("1 life back") &&
                                   CONTAINS('+' + points + " points") && CONTAINS("Boomerang · Crown"));
    t.use({"points"});
    CHECK(t.sees("Lives left") == (stop == 8));
    CHECK(journey.points() == 100 * static_cast<int>(stop - 1) + worth);
    CHECK(t.game->records().winnings.points == worth);
}

TEST_CASE("Records show the Journey") {
    Tester t;
    startJourneyAt(t, 1, {});
    solveByGuessWord(t);
    useAll(t, {"menu", "album", "records"});
    CHECK_THAT(t.screenText(), CONTAINS(fmt::format("Best: {} points", t.game->records().winnings.points)) &&
                                   CONTAINS("Most words won: 1 of 8"));
}

TEST_CASE("A free miss costs no life, points or star, and a swept letter was never tried") {
    Tester t;
    startJourneyAt(t, 2, {"clover", "broom"});
    const Reward before = t.game->deal().reward();
    const std::u32string swept = t.round().position().missed;
    t.type(text::encode(swept.front()));
    CHECK_THAT(t.screenText(), CONTAINS("A perk has already ruled out") && !CONTAINS("already tried"));
    std::u32string wrong = text::decode(lettersNotIn(t.round()));
    std::erase_if(wrong, [&](char32_t key) { return swept.find(key) != notFound; });
    t.type(text::encode(wrong.front()));
    CHECK(t.round().lives() == 7);
    CHECK_THAT(t.screenText(), CONTAINS("Clover") && !CONTAINS("Broom"));
    t.input.pointer = t.find("Broom")->rect.centre() * t.frame.picture.scale;
    t.send();
    CHECK(t.sees("Five wrong letters are swept"));
    t.input.pointer = {-1, -1};
    CHECK(t.game->deal().reward().points == before.points);
    t.type(text::encode(wrong.back()));
    solveByGuessWord(t);
    CHECK(t.game->records().winnings.points == before.points - 10);
    CHECK(t.game->records().winnings.stars == 3);
    CHECK(t.game->profile().history().back().wrongLetters ==
          text::encode(std::u32string{wrong.front(), wrong.back()}));
}

TEST_CASE("A short built-in word earns more, and a short word of a list does not") {
    const auto [difficulty, bonus] = GENERATE(
        table<Difficulty, int>({{Difficulty::Easy, 0}, {Difficulty::Medium, 25}, {Difficulty::Hard, 50}}));
    Tester t;
    t.launch({.difficulty = difficulty});
    t.type(text::encode(t.round().spelling()));
    CHECK(t.sees(fmt::format("+{} points", 100 + bonus)));
    t.launch(t.withWords("cat"));
    t.type("cat");
    removePath(t.playerFolder() / "stats.json");
    t.launch();
    CHECK(t.game->records().winnings.points == 200 + bonus);
}

TEST_CASE("A daily that was won with a hint never beats the coach") {
    Round round({}, Alphabet(U"act"), {"cat", "It purrs"});
    const bool hinted = GENERATE(false, true);
    if (hinted)
        round.play(TakeHint{});
    round.play(GuessWord{"cat"});
    CHECK(inEnglish(describeAgainstPar(round, 2)) ==
          (hinted ? "Tied with the coach" : "2 misses fewer than the coach"));
}

TEST_CASE("A second window cannot play the same daily, and one in another language takes the day's try") {
    Tester t;
    t.launch({.daily = ""});
    {
        GameData data(t.environment());
        CHECK_THROWS_WITH(newGame(data, {.daily = ""}).start(), CONTAINS("another window"));
        Game other = newGame(data, {.language = "pl", .daily = ""});
        other.start();
        other.play(GuessWord{other.round().secret().word});
    }
    solveByGuessWord(t);
    CHECK_FALSE(t.sees("points"));
    CHECK(t.game->records().overall.wins == 1);
}

TEST_CASE("Two players get the setter's clue and no letters, and a word like no other is queried") {
    Tester t;
    t.launch();
    useAll(t, {"menu", "friends"});
    t.click("Two players");
    t.type("\nZXQVJK\n");
    CHECK(t.sees("Is the spelling right?"));
    t.type("\nNo vowels\n?????");
    CHECK_THAT(t.screenText(), CONTAINS("No vowels") && CONTAINS("Hints do not give letters"));
    t.launch();
    t.type("?");
    CHECK(t.round().position().pattern == U"______");
    CHECK(t.round().lives() == 6);
}

TEST_CASE("With one word left the computer asks whether that is it") {
    Tester t;
    t.launch();
    useAll(t, {"menu", "computer"});
    t.use({"option", 1});
    t.use({"length", 6});
    answerFor(t, U"quartz");
    REQUIRE(t.sees("Is it QUARTZ?"));
    t.type("n");
    t.settle();
    CHECK(t.sees("No word that I know fits"));
    t.press(ui::Key::Backspace);
    t.type("\n");
    CHECK(t.sees("I got it!"));
    CHECK(t.game->profile().mindReading().computer == 1);
    t.use({"tell"});
    t.type("quarks\n");
    CHECK(t.sees("one answer was wrong"));
}

TEST_CASE("Confetti has gone once it has stopped moving") {
    Tester t;
    t.launch(t.withWords("cat"));
    t.type("cat");
    t.pass(1.4);
    const std::size_t falling = t.frame.picture.layers.back().shapes.size();
    t.pass(5);
    CHECK(t.frame.picture.layers.back().shapes.size() + 30 < falling);
}

} // namespace hangman::test
