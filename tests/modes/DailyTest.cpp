#include "modes/Daily.hpp"
#include "game/DealJson.hpp"
#include "support/Catch.hpp"
#include "support/World.hpp"

namespace hangman::test {
namespace {

// A null zone restores the system's own.
void setTimeZone(const char* zone) {
#ifdef _WIN32
    _putenv_s("TZ", zone != nullptr ? zone : "");
#else
    zone != nullptr ? setenv("TZ", zone, 1) : unsetenv("TZ");
#endif
    tzset();
}

int streakAfterWinning(World& world, std::string_view today) {
    world.now.date = day(today);
    world.start({.daily = ""});
    world.win();
    return world.game->records().dailyStreak(world.now.date);
}

} // namespace

TEST_CASE("The day changes at local midnight, on the days that the clocks change too", "[daily]") {
    setTimeZone("EST5EDT,M3.2.0,M11.1.0");
    const auto midnight = [](std::string_view date, int hoursBehind) {
        return std::chrono::sys_seconds(day(date) + std::chrono::hours(hoursBehind))
            .time_since_epoch()
            .count();
    };
    World world;
    for (const auto& [date, hoursBehind] :
         {std::pair{"2026-03-08", 5}, {"2026-03-09", 4}, {"2026-11-01", 4}, {"2026-11-02", 5}}) {
        world.now = localMoment(midnight(date, hoursBehind) - 1);
        CHECK(dealJson(world.start({.daily = ""}).deal())["daily"] ==
              isoDate(day(date) - std::chrono::days(1)));
        world.now = localMoment(midnight(date, hoursBehind));
        CHECK(dealJson(world.start({.daily = ""}).deal())["daily"] == date);
    }
    setTimeZone(nullptr);
}

TEST_CASE("A streak runs through a leap day, and ends at a missed day or a loss", "[daily]") {
    World world;
    CHECK(streakAfterWinning(world, "2028-02-28") == 1);
    CHECK(streakAfterWinning(world, "2028-02-29") == 2);
    CHECK(streakAfterWinning(world, "2028-03-01") == 3);
    CHECK(world.game->records().dailyStreak(day("2028-03-02")) == 3);
    CHECK(world.game->records().dailyStreak(day("2028-03-03")) == 0);
    CHECK(streakAfterWinning(world, "2028-03-03") == 1);

    world.game->enter(dailyWord(day("2028-03-02"), world.now.date));
    world.win();
    CHECK(world.game->records().dailyStreak(world.now.date) == 1);
    world.now.date = day("2028-03-04");
    world.start({.daily = ""});
    world.lose();
    CHECK(world.game->records().dailyStreak(world.now.date) == 0);
}

TEST_CASE("A round that runs past midnight belongs to the day on which it began", "[daily]") {
    World world;
    world.start({.daily = ""});
    world.guess("e");
    world.now.date = day("2026-06-20");
    world.start();
    world.win();
    CHECK(world.game->records().dailies.at(day("2026-06-19")).onTheDay);
    CHECK(streakAfterWinning(world, "2026-06-20") == 2);
}

TEST_CASE("A day has one counted try, and a clock set back loses nothing", "[daily]") {
    World world;
    streakAfterWinning(world, "2026-06-18");
    streakAfterWinning(world, "2026-06-19");
    const Records before = world.game->records();
    CHECK(streakAfterWinning(world, "2026-06-18") == 2);
    CHECK(world.game->records() == before);
    CHECK(streakAfterWinning(world, "2026-06-20") == 3);
}

TEST_CASE("A day won with the clock years ahead does not hold the streak down", "[daily]") {
    World world;
    for (const char* date : {"2026-06-16", "2026-06-17", "2026-06-18", "2036-06-18", "2026-06-19"})
        streakAfterWinning(world, date);
    CHECK(streakAfterWinning(world, "2026-06-20") == 5);
}

TEST_CASE("The daily word ignores seed and difficulty, and refuses days that it has no word for", "[daily]") {
    World world;
    const std::string word = world.start({.daily = "2024-02-29", .seed = 1}).round().secret().word;
    world.game->next();
    CHECK(world.game->news().wordGivenUp.empty());
    CHECK(World()
              .start({.difficulty = Difficulty::Hard, .daily = "2024-02-29", .seed = 9})
              .round()
              .secret()
              .word == word);
    CHECK_THROWS_WITH(world.start({.daily = "2026-06-20"}), CONTAINS("not out yet"));
    CHECK_THROWS_WITH(world.start({.daily = "2019-12-31"}), CONTAINS("2020-01-01"));
    CHECK_THROWS_WITH(world.start({.daily = "2023-02-29"}), CONTAINS("YYYY-MM-DD"));
    CHECK(shareLine("2024-02-29", true, "hm?h") == "Hangman 2024-02-29 🟩⬛🟨🟩 ✓");
}

} // namespace hangman::test
