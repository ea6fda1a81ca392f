#include "core/Text.hpp"
#include "school/ListReport.hpp"
#include "support/Catch.hpp"
#include "support/Lists.hpp"
#include "support/World.hpp"

#include <algorithm>

namespace hangman::test {

TEST_CASE("A second pupil of a name is not merged, and reading a register again adds nobody") {
    World world;
    world.start({.player = "Ada"});
    Classes& classes = world.data->classes;
    const auto namesOf = [&](const Enrolment& enrolment) {
        std::vector<std::string> names;
        std::ranges::transform(classes.pupilsOf(enrolment.schoolClass), std::back_inserter(names),
                               &Player::name);
        return text::join(names, "|");
    };
    const std::vector<std::string> names{"Sam B.", "Ada", "Sam B."};
    const Enrolment first = enrol(classes, "Oak", names, {{1, classes.roster.named("Ada")}});
    CHECK(namesOf(first) == "Ada|Sam B.|Sam B. 2");
    CHECK(first.notes.size() == 2);
    CHECK(enrol(classes, "oak", names).added == 0);
    CHECK(namesOf(enrol(classes, "Elm", {"Ada", "Sam B."})) == "Ada 2|Sam B. 3");
    CHECK(world.data->roster.players().size() == 5);
}

TEST_CASE("Every name that somebody has already is asked about, and the same child stays one person") {
    World world;
    world.start();
    Classes& classes = world.data->classes;
    classes.remove(enrol(classes, "Old", {"Bo"}).schoolClass.id);
    enrol(classes, "Oak", {"Amy Adams"});
    const std::vector<std::string> names{"Zoë", "Amy Adams", "Bo", "Łukasz", "Zoë"};

    const std::vector<Namesake> asked = namesakesIn(classes, "Elm", names);
    REQUIRE(asked.size() == 3);
    CHECK(asked[0].candidate.value().name == "Amy Adams");
    CHECK(asked[1].candidate.value().name == "Bo");
    CHECK_FALSE(asked[2].candidate);

    std::vector<std::string> inElm;
    const SchoolClass elm =
        enrol(classes, "Elm", names, {{1, *asked[0].candidate}, {2, {"", "Bo K."}}, {4, {"", "Zoë P."}}})
            .schoolClass;
    std::ranges::transform(classes.pupilsOf(elm), std::back_inserter(inElm), &Player::name);
    CHECK(text::join(inElm, "|") == "Amy Adams|Bo K.|Łukasz|Zoë|Zoë P.");
    CHECK(classes.named("Oak")->isFor({}, classes.pupilsOf(elm).front().id));
    CHECK(namesakesIn(classes, "Elm", names).empty());
    CHECK_THROWS_WITH(enrol(classes, std::string(61, 'a'), {"Cy"}), CONTAINS("at most 60"));
    CHECK_FALSE(classes.roster.find("Cy"));
}

TEST_CASE("A worksheet with a column for each group sets them all, and a long list goes ten at a time") {
    World world;
    world.start();
    GameData& data = *world.data;
    enrol(data.classes, "Oak", {"Ada"}, {}, "Red");
    enrol(data.classes, "Oak", {"Bo"}, {}, "Blue");
    assign(data, "Oak",
           *importList(data, "Week", "Red group\tBlue group\nsaid\toccasion\ncome\trhythm\nwere\tweight"),
           Assignment::Kind::Test);
    SchoolClass oak = data.classes.named("Oak").value();
    CHECK(sittingsOf(oak).size() == 1);
    CHECK(oak.currentFor(data.roster.named("Ada").id)->words.back().word == "were");
    CHECK(oak.currentFor(data.roster.named("Bo").id)->words.front().word == "occasion");

    const SharedList all = data.wordLists.named("England years 3 and 4", "en");
    for (const std::size_t first : {0U, 10U}) {
        Assignment plan = assignmentOn(*all, world.now.date);
        plan.words = oak.usualWordsOf(plan);
        CHECK(oak.set(plan).at(0).words ==
              std::vector(all->entries.begin() + first, all->entries.begin() + first + 10));
    }
}

TEST_CASE("Accents and capitals count in a test, unless the list or the teacher says not") {
    const auto [lines, typed, marking, wanted] =
        GENERATE(table<const char*, std::vector<std::string>, Marking, const char*>({
            {"February\ncafé", {"February", "café"}, {}, "2 of 2"},
            {"February\ncafé", {"february", "cafe"}, {}, "0 of 2"},
            {"February\ncafé", {"FEBRUARY", "CAFÉ"}, {}, "2 of 2"},
            {"February\ncafé", {"february", "cafe"}, {false, false}, "2 of 2"},
            {"February\nOtter", {"february", "otter"}, {}, "2 of 2"},
            {"OTTER\nHERON", {"otter", "herron"}, {}, "1 of 2"},
        }));
    World world;
    world.start();
    GameData& data = *world.data;
    const std::string id = enrol(data.classes, "Oak", {"Ada"}).schoolClass.id;
    const Assignment test = assign(data, "Oak", *importList(data, "Week", lines), Assignment::Kind::Test);
    data.classes.changeAssignment(id, test.id, [wish = marking](Assignment& one) {
        one.marking = {wish.accents, wish.capitals && one.marking.capitals};
    });
    answer(data, data.roster.named("Ada"), test, typed);
    CHECK(markOf(data, "Ada", test) == wanted);
}

TEST_CASE("The teacher hears of likely misspellings, and of words that sound alike and have no sentence") {
    World world;
    world.start();
    GameData& data = *world.data;
    Assignment test = testOn(
        assignmentOn(*importList(data, "Week", "becuase\ntheir\nknight - The knight rode off.\notter"), {}),
        {});
    CHECK(inEnglish(joined(warningsAbout(test, data.library))) ==
          "Check the spelling: becuase. These sound like other words, so they need a sentence: their.");
}

TEST_CASE("A PIN from a newer version guards all the same") {
    World world;
    world.folder.write("data/teacher.json", R"({"version": 99})");
    world.start();
    CHECK(world.data->teacher.isSet());
    CHECK_THROWS_WITH(world.data->teacher.set("1234"), CONTAINS("newer version"));
}

TEST_CASE("Names and words stay text in both of a report's tables") {
    const Player pupil{"a", "Ada"};
    const ListReport report = reportOnList({}, {{pupil, "=sum(a)", 1, 1}}, {});
    CHECK_THAT(csvText(gridTable(report)), CONTAINS(",'=sum(a)"));
    CHECK_THAT(csvText(termTable({{{verbatim("@week")}}, {}})), CONTAINS(",'@week"));
}

} // namespace hangman::test
