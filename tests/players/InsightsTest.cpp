#include "players/Insights.hpp"
#include "support/Catch.hpp"

namespace hangman::test {

TEST_CASE("Insights count misses, rank categories and leave Dodger rounds out", "[game]") {
    const Insights insights = insightsOf({
        {.category = "Birds", .word = "owl", .won = true, .livesLost = 0},
        {.category = "Tools", .word = "saw", .won = false, .livesLost = 6},
        {.againstDodger = true, .word = "jazz", .won = true, .livesLost = 2},
        {.category = "Birds", .word = "hen", .won = true, .livesLost = 9, .marks = "mmmmmmmmmhhh"},
        {.source = WordSource::ownList("a"),
         .listName = "Week 1",
         .category = "Birds",
         .word = "emu",
         .won = true,
         .livesLost = 0},
    });
    CHECK(insights.rounds == 4);
    CHECK(insights.winsByMisses == std::array{2, 0, 0, 0, 0, 0, 1});
    CHECK(insights.winRates == std::vector{1.0, 0.5, 2.0 / 3, 0.75});
    REQUIRE(insights.categories.size() == 3);
    CHECK(insights.categories[0].name == "Birds");
    CHECK(insights.categories[1].name == "Week 1");
    CHECK(insights.categories[2].tally == Tally{0, 1});
    REQUIRE(insights.recent.size() == 5);
    CHECK(insights.recent.front().word == "emu");
    CHECK(insightsOf({}).winRates.empty());
}

TEST_CASE("A long history's win rate is taken over a window that moves", "[game]") {
    std::vector<Result> history(1000);
    for (std::size_t i = 500; i < history.size(); ++i)
        history[i].won = true;
    const Insights insights = insightsOf(history);
    CHECK(insights.window == 100);
    REQUIRE(insights.winRates.size() == 40);
    CHECK(insights.winRates.front() == 0);
    CHECK(insights.winRates.back() == 1);
}

} // namespace hangman::test
