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

} // namespace hangman::test
