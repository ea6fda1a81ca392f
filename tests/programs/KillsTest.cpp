#include "programs/Terminal.hpp"
#include "support/Catch.hpp"
#include "support/Soak.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <thread>

namespace hangman::test {
namespace {

std::vector<Result> historyOf(World& world) {
    return world.start({.player = "Ada"}).profile().history();
}

// Holds thousands of different words, and keys that finish them without answering N or R.
struct EndlessPlay {
    explicit EndlessPlay(const World& world) {
        std::string words;
        for (int number = 1000; number < 7000; ++number) {
            for (const char digit : std::to_string(number))
                words += static_cast<char>('a' + digit - '0');
            words += '\n';
        }
        command = program("hangman-cli", world.folder / "data",
                          {"--player", "Ada", "--plain", world.withWords(words).words.insert(0, "--words=")});
    }

    static std::string keys(int rounds) {
        std::string input;
        while (rounds-- > 0)
            input += "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\ny\n";
        return input;
    }

    Command command;
};

} // namespace

TEST_CASE("Killed at random moments, the game keeps each result that it showed, once", "[kills]") {
    World world;
    const EndlessPlay play(world);
    Rng rng(1);
    std::multiset<std::string> shown;
    const int kills = repeats(150, 1000);
    for (int kill = 0; kill < kills; ++kill) {
        Process game(play.command, EndlessPlay::keys(5));
        // Nine kills in ten wait for play to start, so that they fall among the saves on any machine.
        while (kill % 10 != 0 && game.output().empty() && game.errors().empty())
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        std::this_thread::sleep_for(std::chrono::microseconds(rng.below(10'000)));
        game.stop(SIGKILL);
        CAPTURE(game.errors());
        REQUIRE(game.errors().empty());
        for (const std::string& line : linesStarting(game.output(), "The word was "))
            shown.insert(line.substr(0, 4));
    }
    std::multiset<std::string> stored;
    for (const Result& result : historyOf(world))
        stored.insert(result.word);
    fmt::print("{} results shown, {} stored\n", shown.size(), stored.size());
    CHECK(std::ssize(shown) > kills / 20);
    CHECK(std::ranges::includes(stored, shown));
    CHECK(std::ranges::adjacent_find(stored) == stored.end());
    CHECK(world.game->records().overall.played() == std::ssize(stored));
}

TEST_CASE("Three copies at once keep all of their results", "[kills]") {
    World world;
    const EndlessPlay play(world);
    std::array<Process, 3> games{Process(play.command, EndlessPlay::keys(60)),
                                 Process(play.command, EndlessPlay::keys(60)),
                                 Process(play.command, EndlessPlay::keys(60))};
    for (Process& game : games) {
        CHECK(game.wait() == 0);
        CHECK(game.errors().empty());
    }
    std::set<std::string> ids;
    for (const Result& result : historyOf(world))
        ids.insert(result.id);
    CHECK(ids.size() == 180);
    CHECK(world.game->records().overall.played() == 180);
}

} // namespace hangman::test
