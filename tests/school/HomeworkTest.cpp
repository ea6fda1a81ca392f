#include "school/Homework.hpp"
#include "core/Error.hpp"
#include "storage/Json.hpp"
#include "support/Catch.hpp"
#include "support/Lists.hpp"
#include "support/World.hpp"
#include <fmt/format.h>

namespace hangman::test {

TEST_CASE("Homework comes through whole, and with any byte changed is refused or reads the same") {
    WordList list = readList("#language: fr\n#accents: count\ncafé - On y boit\nchat", library()).list;
    list.name = "=Semaine 1";
    Assignment set = assignmentOn(list, {});
    set.clues = Clues::Dictated;
    const std::string homework = textOfHomework(set);
    const auto isWhole = [&](const std::string& bytes) {
        const Assignment read = std::get<Assignment>(readHomework(bytes, library()));
        return read.id == set.id && read.words == list.entries && read.listName == list.name &&
               read.practiceAccents == Accents::Count && read.clues == Clues::Dictated;
    };
    CHECK(isWhole(homework));
    CHECK(isWhole("\xEF\xBB\xBF" + parseJson(homework).dump(2) + "\r\n"));
    std::size_t refused = 0;
    for (std::size_t at = 0; at < homework.size(); ++at) {
        std::string damaged = homework;
        damaged[at] = static_cast<char>(damaged[at] ^ 1);
        try {
            const bool whole = isWhole(damaged);
            CHECK(whole);
        } catch (const Error&) {
            ++refused;
        }
    }
    CHECK(refused + 10 > homework.size());
    for (const Path& file : listFolder(Path(HANGMAN_SOURCE) / "tests/fixtures/homework"))
        CHECK_NOTHROW(readHomeworkFile(file, library()));
}

TEST_CASE("Pupils who differ only by a number are not taken for each other") {
    World school;
    school.start();
    GameData& data = *school.data;
    enrol(data.classes, "Oak", {"Pupil 1", "Pupil 12"});
    const Assignment week =
        assign(data, "Oak", *importList(data, "Week", "otter"), Assignment::Kind::Practice);
    Result result{.id = randomId(), .source = week.list, .word = "otter", .won = true};
    result.assignment = week.id;
    data.handIns.collect(school.folder.write(
        "work.hangman", textOfHandIn({randomId(), "Pupil 1"}, week, {result}, data.classes.attempts)));
    CHECK(markOf(data, "Pupil 1", week) == "1 of 1");
}

TEST_CASE("Two homes that use one name are asked about once, wherever their files lie") {
    using Kind = HandInCollector::Outcome::Kind;
    World school;
    school.start();
    GameData& data = *school.data;
    enrol(data.classes, "Oak", {"Ada", "Sam B.", "Sam B."});
    const std::vector<Player> homes{{randomId(), "Sam B."}, {randomId(), "Sam B."}};
    const auto handIn = [&](const Assignment& week) {
        for (std::size_t home = 0; home < homes.size(); ++home) {
            Result result{.id = randomId(), .source = week.list, .word = "otter", .won = home == 0};
            result.assignment = week.id;
            school.folder.write(fmt::format("in/{}/work.hangman", home),
                                textOfHandIn(homes[home], week, {result}, data.classes.attempts));
        }
        return data.handIns.collect(school.folder / "in");
    };
    const SharedList list = importList(data, "Week", "otter");
    const Assignment first = assign(data, "Oak", *list, Assignment::Kind::Practice);

    const auto outcomes = handIn(first);
    REQUIRE(std::ranges::count(outcomes, Kind::UnsureName, &HandInCollector::Outcome::kind) == 2);
    CHECK(outcomes[0].choices.back().name == "Ada");
    CHECK(markOf(data, "Sam B.", first) == "-");
    for (std::size_t home = 0; home < homes.size(); ++home)
        data.handIns.fileUnder(outcomes[home].choices[home], outcomes[home]);

    const Assignment second = assign(data, "Oak", *list, Assignment::Kind::Practice);
    handIn(second);
    CHECK(markOf(data, "Sam B.", second) == "1 of 1");
    CHECK(markOf(data, "Sam B. 2", second) == "0 of 1");
}

} // namespace hangman::test
