#include "core/ChallengeCode.hpp"
#include "modes/Daily.hpp"
#include "modes/Match.hpp"
#include "modes/lists/PlayThrough.hpp"
#include "modes/lists/Teams.hpp"
#include "school/Report.hpp"
#include "storage/Json.hpp"
#include "support/Catch.hpp"
#include "support/World.hpp"

namespace hangman::test {

TEST_CASE("Records read sensibly with no games and no losses", "[game]") {
    World world;
    Game& game = world.start();
    CHECK(inEnglish(game.records().overall.ratioText()) == "–");
    CHECK(inEnglish(game.records().overall.fewestText()) == "–");
    world.win();
    CHECK(inEnglish(game.records().overall.ratioText()) == "1.00");
    Json stats = readJsonFile(world.playerFolder() / "stats.json");
    CHECK(stats["version"] == 1);
    CHECK(stats["wins"] == 1);
    CHECK(stats["losses"] == 0);
    CHECK(stats.at("win_loss_ratio").is_null());
    CHECK(stats["fewest_guesses"] == 1);
    for (int loss = 0; loss < 2; ++loss) {
        game.next();
        world.lose();
    }
    CHECK(readJsonFile(world.playerFolder() / "stats.json")["win_loss_ratio"] == 0.5);
}

TEST_CASE("Only a win with no help sets the record, which is kept for each kind of word", "[game]") {
    World world;
    Game& game = world.start(world.withWords("cat - purrs"));
    game.play(TakeHint{});
    world.win();
    CHECK_FALSE(game.news().newRecord);
    CHECK_FALSE(game.records().overall.fewestGuesses);
    game.next();
    world.guess("xxc1");
    world.win();
    CHECK(game.news().newRecord);
    CHECK(game.records().tallyFor(game.deal().source).fewestGuesses == 3);
    game.next();
    world.guess("cat");
    CHECK_FALSE(game.news().newRecord);

    world.start({.difficulty = Difficulty::Easy});
    CHECK_FALSE(game.records().tallyFor(game.deal().source).fewestGuesses);
    world.win();
    CHECK(game.records().byDifficulty.at("easy").fewestGuesses == 1);
    CHECK(game.records().byDifficulty.at("hard").fewestGuesses == 3);
    CHECK(game.records().overall == Tally{4, 0, 1});
}

TEST_CASE("Restarting is a loss only after a guess other than Z", "[game]") {
    World world;
    Game& game = world.start();
    for (const auto& [letters, losses] : {std::pair{"", 0}, {"z", 0}, {"1", 0}, {"e", 1}, {"ze", 2}}) {
        const std::string word = game.round().secret().word;
        world.guess(letters);
        game.next();
        CHECK(game.records().overall.losses == losses);
        CHECK(game.news().wordGivenUp == word);
    }
}

TEST_CASE("Another difficulty applies at once only to an untouched round", "[game]") {
    World world;
    Game& game = world.start();
    CHECK(difficultyOf(game.round().secret().word) == Difficulty::Medium);
    game.choose({.category = "Fruits", .difficulty = Difficulty::Hard});
    CHECK(difficultyOf(game.round().secret().word) == Difficulty::Hard);
    CHECK(game.round().secret().category == "Fruits");
    world.guess("e");
    game.choose({.difficulty = Difficulty::Easy});
    CHECK(difficultyOf(game.round().secret().word) == Difficulty::Hard);
    world.start().next();
    CHECK(difficultyOf(game.round().secret().word) == Difficulty::Easy);
}

TEST_CASE("No word comes again until its pool is used up, across runs", "[game]") {
    World world;
    const Options options = world.withWords("ox\ncat\nbadger\ncrocodile\nsea lion");
    for (int pass = 0; pass < 3; ++pass) {
        std::set<std::string> words;
        for (int round = 0; round < 5; ++round) {
            words.insert(world.start(options).round().secret().word);
            round % 2 == 0 ? world.win() : world.lose();
        }
        CHECK(words.size() == 5);
    }
    CHECK(
        world.start(world.withWords("ox\nbadger", {.difficulty = Difficulty::Easy})).round().secret().word ==
        "badger");
    CHECK_THAT(world.notices(), CONTAINS("no Easy words"));
}

TEST_CASE("A missed word leads each new pass until it is won", "[game]") {
    World world;
    Game& game = world.start(world.withWords("ant\nbee\ncat\ndog\neel\nfox\ngnu\nhen"));
    const std::string missed = game.round().secret().word;
    for (int round = 0; round < 24; ++round) {
        if (round % 8 == 0)
            CHECK(game.round().secret().word == missed);
        else
            CHECK(game.round().secret().word != missed);
        round % 8 == 0 ? world.lose() : world.win();
        game.next();
    }
}

TEST_CASE("A round resumes, or waits while flags ask for something else", "[game]") {
    World world;
    const std::string id = world.start().deal().id;
    world.guess("eq");
    const Position before = world.game->round().position();
    CHECK(world.start({.rules = "relaxed"}).round().lives() == 10);
    world.win();
    CHECK(world.start(world.withWords("cat")).round().secret().word == "cat");
    world.win();
    Game& game = world.start();
    CHECK(game.deal().id == id);
    CHECK(game.round().position().pattern == before.pattern);
    CHECK(game.round().lives() == before.lives);
    CHECK(game.records().overall == Tally{2, 0, 1});
}

TEST_CASE("No sequence of moves counts a result twice", "[game][thorough]") {
    checkProperty(
        [] {
            World world;
            const Options options = world.withWords("ab - clue\nzoo\nabc");
            Game& game = world.start(options);
            std::set<std::string> ended;
            for (int step = 0; step < 60; ++step) {
                const int action = anyFrom(0, 11);
                if (action == 0 && game.round().restartIsLoss())
                    ended.insert(game.deal().id);
                if (action == 0)
                    game.next();
                else if (action == 1)
                    world.start(options);
                else
                    game.play(anyOf(std::vector<Move>{GuessLetter{anyOf(std::u32string_view(U"abczoqwer"))},
                                                      GuessWord{"abc"}, TakeHint{}, TimeOut{}}));
                if (game.round().counts())
                    ended.insert(game.deal().id);
                RC_ASSERT(game.records().overall.played() == std::ssize(ended));
            }
            RC_ASSERT(game.profile().history().size() == ended.size());
        },
        20);
}

TEST_CASE("A new rule set is one JSON entry", "[game]") {
    World world;
    world.folder.write(
        "data/rules/tough.json",
        "\uFEFF{\"lives\": 3,\r\n \"wrong_word_cost\": 2, \"hints\": false, \"seconds_per_guess\": 5}");
    world.folder.write("data/rules/faulty.json", R"({"lives": "many"})");
    Game& game = world.start(world.withWords("cat", {.rules = "tough"}));
    CHECK_THAT(world.notices(), CONTAINS("faulty.json") && CONTAINS("\"lives\""));
    CHECK(game.play(TakeHint{}) == Outcome::NoHints);
    game.play(GuessWord{"dog"});
    CHECK(game.round().lives() == 1);
    CHECK_FALSE(game.elapse(4.9));
    CHECK(game.elapse(0.2));
    CHECK(game.records().byRules.at("tough").losses == 1);
    CHECK_THROWS_WITH(
        world.start({.rules = "nope"}),
        CONTAINS("classic, relaxed, evil, spelling-test, extreme, seven-lives, eight-tries, tough"));
}

TEST_CASE("A new time limit applies to the Extreme round in hand, and to no other", "[game]") {
    World world;
    for (const auto& [rules, seconds] : {std::pair{"extreme", 25}, {"classic", 0}}) {
        Game& game = world.start({.rules = rules});
        world.guess("q");
        world.data->settings.set({.extremeSeconds = 25});
        game.retime();
        CHECK(game.elapse(20) == false);
        CHECK(world.start({.rules = rules}).round().rules().secondsPerGuess == seconds);
    }
}

TEST_CASE("A new list inherits nothing from a deleted one of its name", "[game]") {
    World world;
    Game& game = world.start();
    OwnLists& ownLists = world.data->ownLists;
    const WordList words{{}, "Week 1", "", Alphabet(U"act"), {{"cat", "", ""}}};
    game.enter(playThrough(ownLists.import(words), Clues::OnRequest));
    world.win();
    ownLists.remove(ownLists.named("Week 1")->source);
    CHECK(reportOn(ownLists.import(words)->source, world.data->roster.players(), world.data->roster).empty());
}

TEST_CASE("Players have names of letters, and records of their own", "[game]") {
    for (const char* name : {"Ada", "Mary-Jo O’Neil", "Zoë", "李小龙", "अनु", "Дима", "Sam B.", "R2D2"})
        CHECK(checkedName(name) == name);
    for (const char* name : {"", "2", "../x", "-Ada", "=Ada", "a_b", "Wilhelmina Maximiliane Montgomery"})
        CHECK_THROWS_AS(checkedName(name), Error);

    World world;
    Game& game = world.start();
    world.win();
    world.players().rename(game.player(), "Ada");
    CHECK(world.start({.player = "Bo"}).records().overall.wins == 0);
    CHECK_THROWS_WITH(world.players().rename(game.player(), "ADA"), CONTAINS("already"));
    CHECK(world.start({.player = " ada "}).records().overall.wins == 1);
    CHECK(world.start().player().name == "Ada");
    world.players().remove(game.player());
    CHECK(game.player().name.empty());
    CHECK(game.records().overall.wins == 0);
    CHECK(world.start({.player = "Ada"}).records().overall.wins == 0);
}

TEST_CASE("A list is played through, practised and reported", "[game]") {
    World world;
    Game& game = world.start({.player = "Ada"});
    const SharedList list =
        world.data->ownLists.import(readList("-ish\ncafé", world.data->library, {Shape::Lines}).list);
    game.enter(playThrough(list, Clues::OnRequest));
    Game::Next next;
    for (int word = 0; word < 2; ++word) {
        game.round().secret().word == "-ish" ? world.lose() : world.win();
        next = world.start({.player = "Ada"}).next();
        CHECK(std::holds_alternative<Summary>(next) == (word == 1));
    }
    game.startDeal(std::get<Summary>(next).practice);
    world.lose();
    CHECK(std::holds_alternative<Game::Dealt>(game.next()));
    world.win();
    CHECK(std::holds_alternative<Summary>(game.next()));
    CHECK(csvText(reportTable(reportOn(list->source, world.data->roster.players(), world.data->roster))) ==
          "\uFEFFplayer,word,tries,wins,wrong letters,last played\r\nAda,'-ish,3,1,a b c d e "
          "f,2026-06-19\r\nAda,café,1,1,,2026-06-19\r\n");
}

TEST_CASE("The same flags resume the same round", "[game]") {
    World world;
    for (const Options& options : {Options{.category = "Animals", .rules = "evil"},
                                   world.withWords("Week 1:\ncat\nWeek 2:\ndog",
                                                   {.difficulty = Difficulty::Easy, .category = "week2"})}) {
        const std::string id = world.start(options).deal().id;
        world.guess("q");
        CHECK(world.start(options).deal().id == id);
    }
    CHECK(world.game->round().secret().word == "dog");
    CHECK_THROWS_WITH(world.start({.rules = "eight-tries", .daily = ""}),
                      CONTAINS("only works with --rules classic"));
}

TEST_CASE("A round that was left for other rules waits until they are chosen again", "[game]") {
    World world;
    Game& game = world.start();
    game.choose({.rules = "extreme"});
    world.guess("q");
    const std::string id = game.deal().id;
    game.choose({});
    world.win();
    CHECK(world.start().round().rules().name == "classic");
    game.choose({.rules = "extreme"});
    CHECK(game.deal().id == id);
}

TEST_CASE("In a list, a skipped word comes last, a list that is left waits, and teams get equal turns",
          "[game]") {
    World world;
    Game& game = world.start();
    const SharedList list =
        world.data->ownLists.import(readList("ant\nbee\ncat\ndog\neel", world.data->library).list);
    game.enter(playThrough(list, Clues::OnRequest));
    const Entry skipped = game.round().secret();
    game.next();
    CHECK(game.news().wordGivenUp.empty());
    CHECK(seriesOf(game.deal()).results.empty());
    CHECK(seriesOf(game.deal()).words.back() == skipped);
    world.win();
    game.enter(dailyWord(world.now.date, world.now.date));
    game.enter(playThrough(list, Clues::OnRequest));
    CHECK(seriesOf(game.deal()).results.size() == 1);

    game.profile().recordKeeper.reset(game.today());
    CHECK(world.start().records().rounds == 0);
    game.enter(teamGame(list, {{"", ""}}, Clues::OnRequest));
    CHECK(seriesOf(game.deal()).words.size() == 4);
}

TEST_CASE("Words set by a friend, and drills, leave the records alone", "[game]") {
    World world;
    Game& game = world.start({.code = encodeChallenge("otter", "Swims")});
    CHECK(game.round().secret() == Entry{"otter", "Swims", ""});
    world.win();
    game.startDeal(firstWordOfMatch({"A", "B"}).take({"cat", "", ""}));
    world.win();
    const Game::Next next = game.next();
    REQUIRE(std::holds_alternative<SecretWanted>(next));
    game.startDeal(std::get<SecretWanted>(next).take({"dog", "", ""}));
    world.lose();
    CHECK(game.labels().scores.at(0).points == 1);
    CHECK(game.labels().scores.at(1).points == 0);
    world.start({.rules = "eight-tries"});
    world.guess("abcdefgh");
    CHECK(game.round().over());
    CHECK(game.records() == Records{});
}

} // namespace hangman::test
