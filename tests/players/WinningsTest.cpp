#include "modes/Rematch.hpp"
#include "storage/Json.hpp"
#include "support/Catch.hpp"
#include "support/World.hpp"
#include "wording/Praise.hpp"

#include <algorithm>

namespace hangman::test {
namespace {

Round playedRound(const std::vector<Move>& moves) {
    Round round({}, Alphabet(U"abcdefghijklmnopqrstuvwxyz"), {"octopus", "Eight arms"});
    for (const Move& move : moves)
        round.play(move);
    return round;
}

AlbumPage pageOf(World& world, const std::string& category) {
    const auto album =
        albumOf(*world.data->library.words("en"), world.game->records().winnings.cardsIn({.language = "en"}));
    return *std::ranges::find(album, category, &AlbumPage::category);
}

} // namespace

TEST_CASE("A win's points, stars and praise follow from its misses, hidden places and help") {
    const GuessWord solve{"octopus"};
    const auto letter = [](char32_t key) { return GuessLetter{key}; };
    struct Case {
        std::vector<Move> moves;
        int points;
        int stars;
        std::string praise;
    };
    for (const Case& wanted : std::vector<Case>{
             {{solve}, 170, 3, "No mistakes!"},
             {{letter('o'), letter('e'), letter('s'), solve}, 130, 3, "Solved with 4 letters hidden!"},
             {{letter('o'), letter('c'), letter('t'), letter('p'), letter('u'), letter('x'), letter('s')},
              90,
              3,
              "Only one miss!"},
             {{letter('a'), letter('a'), GuessWord{"octagon"}, TimeOut{}, letter('e'), letter('i'), solve},
              120,
              2,
              "On your last life!"},
             {{TakeHint{}, solve}, 85, 2, "You got it!"},
             {{TakeHint{}, TakeHint{}, letter('a'), letter('e'), solve}, 65, 1, "You got it!"}}) {
        const Round round = playedRound(wanted.moves);
        CHECK(rewardFor(performanceOf(round)).points == wanted.points);
        CHECK(rewardFor(performanceOf(round)).stars == wanted.stars);
        CHECK(inEnglish(praiseFor(round)) == wanted.praise);
    }
    CHECK(rewardFor({9, 0, false}).points == 40);
}

TEST_CASE("The log gives the points that the round showed, and a loss or a shown clue changes nothing") {
    World world;
    world.start(world.withWords("octopus"));
    world.guess("oe");
    const Reward shown = rewardFor(performanceOf(world.game->round()));
    world.win();
    world.game->next();
    world.lose();
    removePath(world.playerFolder() / "stats.json");
    CHECK(world.start().records().winnings.points == shown.points);
    CHECK(world.game->records().winnings.stars == 3);
    CHECK(world.game->records().winnings.cardsByLanguage.empty());

    world.start({.category = "First words"});
    world.win();
    CHECK(world.game->records().winnings.stars == 6);
}

TEST_CASE("Wins from before there were points have them, and their cards") {
    World world;
    world.start();
    const Path folder = world.playerFolder();
    world.game.reset();
    appendToFile(folder / "rounds.jsonl",
                 R"({"id":"a","word":"octopus","language":"en","won":true,"guesses":7,"marks":"hmhhhhh"})"
                 "\n"
                 R"({"id":"b","word":"crab","language":"en","won":true,"guesses":6,"marks":"mm?hhhh"})"
                 "\n"
                 R"({"id":"c","word":"squid","language":"en","won":false,"guesses":6,"marks":"mmmmmm"})"
                 "\n");
    const Records whole = world.start().records();
    CHECK(whole.winnings.points == 90 + 40);
    CHECK(whole.winnings.stars == 3 + 1);
    CHECK(whole.winnings.cardsIn({.language = "en"}) == Cards{{"octopus", 3}, {"crab", 1}, {"squid", 0}});

    Json summary = readJsonFile(folder / "stats.json");
    for (const char* key : {"points", "stars", "album", "journeys"})
        summary.erase(key);
    writeFile(folder / "stats.json", summary.dump(), Durability::SurvivesKill);
    CHECK(world.start().records() == whole);
    CHECK(world.notices().empty());
}

TEST_CASE("A missed word waits in the album, and its rematch wins the card but sets no record") {
    World world;
    Game& game = world.start({.category = "Birds"});
    const Entry entry = game.round().secret();
    world.lose();
    CHECK(pageOf(world, "Birds").cards.front().state == AlbumCard::State::Missed);
    CHECK(pageOf(world, "Birds").found == 0);

    game.enter(rematch("en", entry));
    world.guess(lettersNotIn(game.round()).substr(0, 2));
    world.start();
    REQUIRE(world.game->round().secret() == entry);
    world.win();
    CHECK(world.game->news().album->kind == AlbumNews::Kind::NewCard);
    CHECK(pageOf(world, "Birds").cards.front().stars == 2);
    CHECK(world.game->records().overall == Tally{1, 1});

    for (const bool better : {true, false}) {
        world.game->enter(rematch("en", entry));
        world.win();
        CHECK(world.game->news().album.has_value() == better);
    }
    world.game->enter(rematch("en", entry));
    world.lose();
    CHECK(pageOf(world, "Birds").stars == 3);
}

TEST_CASE("A category earns each medal once, at five, a half and all of its cards") {
    World world;
    Game& game = world.start();
    std::vector<std::pair<Medal, int>> earned;
    const AlbumPage page = pageOf(world, "Minibeasts");
    REQUIRE(page.total() == 40);
    for (const AlbumCard& card : page.cards) {
        game.enter(rematch("en", *card.entry));
        world.win();
        if (game.news().album->kind == AlbumNews::Kind::NewMedal)
            earned.emplace_back(game.news().album->medal, game.news().album->found);
    }
    CHECK(earned ==
          std::vector<std::pair<Medal, int>>{{Medal::Bronze, 5}, {Medal::Silver, 20}, {Medal::Gold, 40}});
}

TEST_CASE("What can be read of a damaged tally of mind reading is kept") {
    World world;
    Game& game = world.start();
    writeFile(world.playerFolder() / "mind-reading.json", R"({"computer": "many", "player": 2})",
              Durability::SurvivesKill);
    CHECK(game.profile().mindReading().player == 2);
    game.profile().addToMindReading({0, 1});
    CHECK(game.profile().mindReading().player == 3);
}

} // namespace hangman::test
