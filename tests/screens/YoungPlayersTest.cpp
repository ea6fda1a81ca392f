#include "core/Text.hpp"
#include "school/Report.hpp"
#include "support/Catch.hpp"
#include "support/Steps.hpp"
#include "support/Tester.hpp"

#include <algorithm>

namespace hangman::test {

TEST_CASE("First words grow with wins and shrink after losses, in every language that has them") {
    World world;
    Game& game = world.start({.category = "First words", .language = GENERATE("en", "es", "fr", "de")});
    const auto keys = [&] {
        return game.round().alphabet().keys().size() - game.round().rules().perkEffects.given.size();
    };
    for (const std::size_t expected : {8U, 10U, 12U, 15U})
        for (int word = 0; word < Beginner::winsInRow; ++word) {
            CHECK(keys() == expected);
            world.win();
            game.next();
        }
    CHECK(game.round().letterCount() >= 6);
    for (int word = 0; word < 2; ++word) {
        for (const char32_t key : game.round().alphabet().keys())
            if (game.round().placesOf(key) == 0)
                game.play(GuessLetter{key});
        REQUIRE(game.round().status() == Status::Lost);
        game.next();
    }
    CHECK(keys() == 12);
}

TEST_CASE("First words is two clicks away, and is played by mouse with a picture and a voice") {
    Tester t;
    t.launch();
    t.use({"menu"});
    t.use({"first-words"});
    for (int round = 0; round < 3; ++round) {
        const Entry entry = t.round().secret();
        CHECK(t.round().letterCount() == 3);
        CHECK(std::ranges::count(t.frame.widgets, "key",
                                 [](const ui::Widget& widget) { return widget.id.name; }) == 8);
        for (const ui::TextRun& run : t.frame.picture.layers.back().texts)
            CHECK(countLetters(text::encode(run.characters)) <= 1);
        CHECK(t.sees(entry.picture));
        t.use({"speak"});
        CHECK(t.voice.heard() == "en: " + entry.word);
        for (const char32_t key : t.round().spelling())
            if (!t.round().over())
                t.use({"key", key});
        CHECK_THAT(t.voice.heard(),
                   CONTAINS("en: " + entry.word) &&
                       CONTAINS("en: ⟨" +
                                text::encode(std::get<GuessLetter>(t.round().turns().back().move).letter) +
                                "⟩"));
        CHECK(t.sees(entry.picture));
        t.pass(1);
        t.use({"again"});
        t.pass(1);
    }
    CHECK(t.game->records().overall == Tally{3, 0});
    CHECK(t.game->records().winnings.points == 0);
    CHECK(t.game->records().winnings.beginner.stickers.size() == 3);
    t.launch();
    CHECK(t.game->deal().source.forBeginners());
    t.use({"menu"});
    t.click("All words");
    CHECK(t.round().lives() == 6);
}

TEST_CASE("The picture comes with the clue, and stands in for one that is missing") {
    Tester t;
    t.launch(t.withWords("penguin"));
    CHECK_FALSE(t.sees("🐧"));
    t.use({"hint"});
    CHECK(t.sees("🐧"));
    CHECK(t.round().lives() == 6);
    CHECK_FALSE(t.has({"speak"}));
    t.launch({.daily = "2020-01-01"});
    CHECK(t.round().secret().word == "scrapbook");
}

TEST_CASE("The speaker reads the clue less the word, then the word, and is absent with no voice") {
    Tester t;
    t.launch(t.withWords("#language: es\ngato - El gato dice miau"));
    t.use({"hint"});
    t.use({"speak"});
    CHECK(t.voice.heard() == "es: El _____ dice miau");
    t.type("gato");
    CHECK(t.voice.heard().empty());
    t.use({"speak"});
    CHECK(t.voice.heard() == "es: gato");
    t.change([](Settings& settings) { settings.sound = false; });
    CHECK_FALSE(t.has({"speak"}));
    t.change([](Settings& settings) { settings.sound = true; });
    t.voice.languages = {"en"};
    t.send();
    CHECK_FALSE(t.has({"speak"}));
    t.use({"menu"});
    t.use({"settings"});
    CHECK_THAT(t.screenText(), CONTAINS("no voice for Español"));
#ifdef _WIN32
    CHECK_THAT(t.screenText(), CONTAINS("speech settings"));
#else
    CHECK_THAT(t.screenText(), CONTAINS("espeak-ng"));
#endif
}

TEST_CASE("Read aloud tells of each outcome, the pattern, the focus and each screen") {
    Tester t;
    t.launch(t.withWords("penguin - It cannot fly"));
    t.type("x");
    CHECK(t.voice.heard().empty());
    t.press(ui::Key::ReadAloud);
    CHECK_THAT(t.voice.heard(), CONTAINS("7 blanks. 5 lives left"));
    t.type("n");
    CHECK(t.voice.heard() == "en: ⟨N⟩ is there twice! 2 blanks, ⟨N⟩, 3 blanks, ⟨N⟩. 5 lives left.");
    t.type("n");
    CHECK(t.voice.heard() == "en: You already tried ⟨N⟩.");
    t.type("?");
    CHECK_THAT(t.voice.heard(), CONTAINS("| en: It cannot fly"));
    t.type(" ");
    CHECK_THAT(t.voice.heard(), CONTAINS("⟨N⟩. 5 lives left. | en: Missed: ⟨X⟩"));
    t.press(ui::Key::Tab);
    CHECK(t.voice.heard() == "en: Menu.");
    t.press(ui::Key::Tab);
    CHECK_THAT(t.voice.heard(), CONTAINS("All, chosen"));
    t.type("bcdfh");
    CHECK_THAT(t.voice.heard(), CONTAINS("The word was “penguin”. Press ⟨Z⟩ to play again"));
    t.press(ui::Key::Help);
    CHECK_THAT(t.voice.heard(), CONTAINS("How to play. Guess the hidden word"));
    t.pass(5);
    CHECK(t.voice.heard().empty());
}

TEST_CASE("A secret word is never read aloud") {
    Tester t;
    t.launch();
    t.press(ui::Key::ReadAloud);
    clickAll(t, {"Menu", "With friends", "Challenge", "Make a code"});
    t.voice.heard();
    t.type("q");
    CHECK(t.voice.heard().empty());
}

TEST_CASE("A spelling test says the word, and keeps a wrong spelling for the report") {
    Tester t;
    t.voice.answered = false;
    t.launch(t.withWords("because - I ran because I was late.", {.rules = "spelling-test", .player = "Ada"}));
    CHECK(t.frame.waitingForWork);
    CHECK_FALSE(t.sees("BECAUSE"));
    t.voice.answered = true;
    t.send();
    CHECK(t.voice.heard() == "en: because. | en: I ran because I was late. | en: because.");
    CHECK(t.sees("I ran _____ I was late."));
    CHECK_FALSE(t.sees("7 letters"));
    t.pass(1);
    t.type("becoz\n");
    CHECK(t.sees("You wrote"));
    CHECK(t.game->profile().history().back().misspellings == std::vector<std::string>{"becoz"});
    t.playAgain();
    t.type("because\n");
    CHECK(t.game->records().overall == Tally{1, 1});
    CHECK(
        reportTable(reportOn(t.game->deal().source, t.data->roster.players(), t.data->roster)).at(1).back() ==
        "becoz");
}

TEST_CASE("With no voice the word is shown and covered, and another look is help") {
    Tester t;
    t.voice.languages.clear();
    t.launch(t.withWords("island", {.rules = "spelling-test"}));
    CHECK(t.sees("ISLAND"));
    t.pass(4);
    CHECK_FALSE(t.sees("ISLAND"));
    t.use({"look"});
    t.send();
    CHECK(t.sees("ISLAND"));
    t.type("i");
    CHECK_FALSE(t.sees("ISLAND"));
    t.type("sland\n");
    CHECK(t.game->profile().history().back().marks == "?h");
}

TEST_CASE("A double tap of the key in the place of Z types nothing into the next spelling") {
    Tester t;
    t.launch(t.withWords("яд", {.rules = "spelling-test"}));
    t.type("яд\n");
    t.pass(1);
    for (int tap = 0; tap < 2; ++tap) {
        t.send(ui::Typed{U'я', false, true});
        t.send(ui::KeyRelease{});
    }
    t.type("яд\n");
    CHECK(t.game->records().overall.wins == 2);
}

TEST_CASE("Accents count in a spelling test only if the list asks") {
    Tester t;
    t.launch(t.withWords("#language: fr\nélève", {.rules = "spelling-test"}));
    CHECK(t.round().judge(GuessWord{"eleve"}) == Outcome::RightWord);
    t.win();
    const std::string strict = "#language: fr\n#accents: count\nélève";
    t.launch(t.withWords(strict, {.rules = "spelling-test"}));
    CHECK(t.round().judge(GuessWord{"eleve"}) == Outcome::WrongWord);
    CHECK(t.round().judge(GuessWord{"ÉLÈVE"}) == Outcome::RightWord);
    CHECK(t.find("Ê") != nullptr);
    t.launch(t.withWords(strict, {.rules = "classic"}));
    CHECK(t.round().judge(GuessWord{"eleve"}) == Outcome::RightWord);
}

TEST_CASE("A ready-made list plays, resumes and reports like a user's own, one-letter words and all",
          "[thorough]") {
    Tester t;
    t.launch({.player = "Ada"});
    t.use({"menu"});
    t.use({"lists"});
    t.use({"shelf", 1});
    CHECK(t.sees("Dolch"));
    t.click("Listen and spell");
    t.use({"through"});
    std::set<std::string> words;
    while (words.insert(t.round().secret().word).second) {
        t.launch({.player = "Ada"});
        t.pass(1);
        t.type(t.round().secret().word + '\n');
        t.playAgain();
    }
    CHECK(words.size() == 40);
    CHECK(words.contains("I"));
    CHECK(t.sees("You got 40 of 40"));
    CHECK(reportOn(t.game->deal().source, t.data->roster.players(), t.data->roster).size() == 40);
    CHECK(t.game->choice().rules == "classic");
    CHECK(t.notices().empty());
}

TEST_CASE("Easy deals familiar words first") {
    World world;
    Game& game = world.start({.difficulty = Difficulty::Easy});
    for (int round = 0; round < 60; ++round, game.next())
        REQUIRE(game.round().secret().familiar);
}

TEST_CASE("A familiar word whose American form is shorter is not dealt first in Medium") {
    World world;
    Game& game = world.start({.difficulty = Difficulty::Medium, .language = "en-US"});
    int familiar = 0;
    for (int round = 0; round < 4; ++round, game.next())
        familiar += game.round().secret().familiar ? 1 : 0;
    CHECK(familiar < 3);
}

TEST_CASE("Each player has a look and a picture of their own, and the round shows who is playing") {
    Tester t;
    t.launch();
    t.change([](Settings& settings) { settings.figure = "rocket"; });
    t.launch({.player = "Ada"});
    t.change([](Settings& settings) {
        settings.theme = "paper";
        settings.letters = LetterCase::Small;
        settings.textSize = 150;
        settings.readAloud = true;
        settings.volume = 20;
    });
    t.use({"players"});
    t.use({"portrait", 2});
    t.use({"picture", 16});
    t.use({"switch", 1});
    CHECK(t.sees("Guest"));
    CHECK(t.data->settings.get() == Settings{.figure = "rocket", .volume = 20});

    t.launch(t.withWords("otter", {.player = "Ada"}));
    CHECK(t.data->settings.get() == Settings{.theme = "paper",
                                             .figure = "rocket",
                                             .volume = 20,
                                             .textSize = 150,
                                             .letters = LetterCase::Small,
                                             .readAloud = true});
    CHECK(t.sees("🐧 Ada"));
    t.type("A");
    CHECK(t.sees("No ‘a’ in this one."));
}

TEST_CASE("The editor changes and removes pictures, and keeps that through later edits") {
    Tester t;
    t.launch();
    t.clipboard = "apple\npenguin\nbat";
    useAll(t, {"menu", "lists", "new", "paste", "pictures"});
    t.use({"word", 0});
    t.click("No picture");
    t.use({"word", 2});
    t.type("owl\n");
    t.press(ui::Key::Escape);
    useAll(t, {"save", "edit"});
    t.clipboard = "zebra";
    useAll(t, {"paste", "save"});
    t.launch();
    std::string pictures;
    for (const Entry& entry : t.data->ownLists.lists().at(0)->entries)
        pictures += entry.picture + ',';
    CHECK(pictures == ",🐧,🦉,🦓,");
}

} // namespace hangman::test
