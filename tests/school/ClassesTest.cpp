#include "core/Text.hpp"
#include "import/registers/Register.hpp"
#include "school/ListReport.hpp"
#include "support/Catch.hpp"
#include "support/Lists.hpp"
#include "support/World.hpp"

#include <algorithm>

namespace hangman::test {
namespace {

std::string namesIn(std::string_view bytes) {
    return text::join(readRegister(bytes, Player::maxNameLength).names, "|");
}

} // namespace

TEST_CASE("A register gives its names, as offices and people write them, and nothing else") {
    const auto [bytes, wanted] = GENERATE(table<std::string, std::string>({
        {"Sam B.\r\nJ.P. O'Neil\r\n\r\nAda 2\r\n", "Sam B.|J.P. O'Neil|Ada 2"},
        {"Class 4B register\n1. ada lovelace\n2. Smith, John\n3) VAN DYKE, Lotte (new)\nTotal: 3",
         "Ada lovelace|John Smith|Lotte Van Dyke"},
        {"Legal Surname,Legal Forename,Preferred Forename,DOB\nSmith,Jonathan,Jon,01/02/2017", "Jon Smith"},
        {"Printed on "
         "Monday\nNr;Name;Vorname;Geburtstag\n1;M\xFCller;J\xFCrgen;1.2.2017\n2;\"Wei\xDF\";Zo\xEB;",
         "Jürgen Müller|Zoë Weiß"},
        {"ID\tStudent Name\tEmail\n7\tLee, Mia\tmia@school.invalid", "Mia Lee"},
        {"Name\nLee, Mia\nBo", "Mia Lee|Bo"},
        {"Surname,Forename\nVan\tDyke,Lotte\nChen,Bo", "Lotte Van Dyke|Bo Chen"},
        {"Bo\nAd\nPupil S18.\nChild", "Bo|Ad|Pupil S18.|Child"},
        {readFile(Path(HANGMAN_SOURCE) / "tests/fixtures/registers/office.csv"), "Pupil One|Pip Two"},
        {"1\tMia\tLee\tF\n2\tBo\tChen\tM", "Mia Lee|Bo Chen"},
        {"Ada, Bo, Cy, Di, Ed", "Ada|Bo|Cy|Di|Ed"},
        {"Фамилия,Имя\nИванова,Анна", "Анна Иванова"},
        {"=cmd|' /C calc'!A0\nMaximiliane Wilhelmina Featherstonehaugh", "Maximiliane Wilhelmina F."},
    }));
    INFO(bytes);
    CHECK(namesIn(bytes) == wanted);
}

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
    const Enrolment first = classes.enrol("Oak", names);
    CHECK(namesOf(first) == "Ada|Sam B.|Sam B. 2");
    CHECK(first.notes.size() == 2);
    CHECK(classes.enrol("oak", names).added == 0);
    CHECK(namesOf(classes.enrol("Elm", {"Ada", "Sam B."})) == "Ada 2|Sam B. 3");
    CHECK(world.data->roster.players().size() == 5);
}

TEST_CASE("Names and words stay text in both of a report's tables") {
    const Player pupil{"a", "Ada"};
    const ListReport report = reportOnList({}, {{pupil, "=sum(a)", 1, 1}}, {});
    CHECK_THAT(csvText(gridTable(report)), CONTAINS(",'=sum(a)"));
    CHECK_THAT(csvText(weeksTable({{{{}, "@week"}}, {}})), CONTAINS(",'@week"));
}

} // namespace hangman::test
