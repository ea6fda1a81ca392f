#include "school/MarkBook.hpp"
#include "support/Catch.hpp"
#include "support/OldWeeks.hpp"

namespace hangman::test {

TEST_CASE("Each stored week becomes an assignment, and a test's mark is each word's first try", "[saves]") {
    World world;
    writeOldWeeks(world);
    for (int run = 0; run < 2; ++run) {
        world.start();
        GameData& data = *world.data;
        const SchoolClass oak = data.classes.named("Oak").value();
        REQUIRE(oak.assignments.size() == 2);
        CHECK_FALSE(oak.assignments[0].isTest());
        CHECK(oak.assignments[0].date == day("2026-06-01"));
        CHECK(markOf(data, "Ada", oak.assignments[0]) == "1 of 2");
        CHECK(MarkBook(data.classes, oak).practiceReport(oak.assignments[0]).pupils.at(0).tries == 3);
        CHECK(oak.assignments[1].isTest());
        CHECK(markOf(data, "Ada", oak.assignments[1]) == "1 of 3");
        CHECK(world.notices().empty());
        importList(data, "Birds", "swift");
    }
}

TEST_CASE("The last stored week is a test only if the teacher set it as one", "[saves]") {
    const bool dictated = GENERATE(false, true);
    World world;
    writeOldWeeks(world);
    // Ada has spelt the words whole, and Bo has guessed one by its letters.
    world.folder.write(
        "data/classes/c1.json",
        fmt::format(R"({{"version": 1, "name": "Oak", "pupils": [{{"player": "p1"}}, {{"player": "p2"}}],
        "weeks": [{{"list": "l1", "list_name": "Birds", "set": "2026-06-08", "clues": "{}"}}]}})",
                    dictated ? "dictated" : "on-request"));
    world.folder.write("data/players/p2/player.json", R"({"version": 1, "name": "Bo"})");
    world.folder.write("data/players/p2/rounds.jsonl",
                       R"({"id":"a","list":"l1","word":"owl","won":true,"guesses":3})"
                       "\n");

    world.start();
    GameData& data = *world.data;
    const SchoolClass oak = data.classes.named("Oak").value();
    const Player bo = data.roster.find("Bo").value();
    CHECK(oak.assignments.at(0).isTest() == dictated);
    CHECK(wordsUnderTest(bo, data.classes).empty() != dictated);
    CHECK(MarkBook(data.classes, oak).markOf(bo, oak.assignments.at(0)).won == (dictated ? 0 : 1));
}

} // namespace hangman::test
