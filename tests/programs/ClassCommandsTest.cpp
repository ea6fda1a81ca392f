#include "core/Text.hpp"
#include "storage/Json.hpp"
#include "support/Catch.hpp"
#include "support/Process.hpp"

namespace hangman::test {
namespace {

// Runs hangman-cli as if on one of several computers, each with a data folder of its own.
struct Computers {
    Finished operator()(const char* place, const Command& arguments, const std::string& input = "") const {
        return runToEnd(program("hangman-cli", folder / place, arguments), input);
    }

    const TempFolder& folder;
};

} // namespace

TEST_CASE("A class, its homework and its report go through the terminal", "[terminal]") {
    const TempFolder folder;
    const Computers at{folder};
    const std::string homework = pathText(folder / "out.hangman");
    const std::string handIn = pathText(folder / "in.hangman");
    const Command addPupils{"class", "Oak", "--json", "--add",
                            folder.write("oak.csv", "Surname,Forename\nB.,Sam\nLee,Mia\nB.,Sam")};
    CHECK(parseJson(at("school", addPupils).output) == Json{"Mia Lee", "Sam B.", "Sam B. 2"});
    CHECK(parseJson(at("school", addPupils).output).size() == 3);
    at("school", {"import", folder.write("Week 1.txt", "otter")});
    CHECK(at("school", {"homework", "Week 1", "--out", homework}).output.empty());

    CHECK_THAT(at("home", {"import", homework}).output, CONTAINS("Imported “Week 1”: 1 entry."));
    CHECK(at("home", {"hand-in", "Week 1", "--player", "Mia Lee", "--out", handIn}).exitCode != 0);
    at("home", {"--player", "Mia Lee", "--category", "Week 1"}, "a\nb\nc\nd\nf\ng\ny\notter\n");
    CHECK(at("home", {"hand-in", "Week 1", "--player", "Mia Lee", "--out", handIn}).exitCode == 0);

    std::string forged = readFile(handIn);
    forged.replace(forged.find("false"), 5, "true");
    CHECK_THAT(at("school", {"import", folder.write("forged.hangman", forged)}).errors,
               CONTAINS("forged.hangman: it has been damaged or changed"));
    CHECK_THAT(at("elsewhere", {"import", handIn}).errors, CONTAINS("there is no such list here"));
    for (const char* said : {"2 results", "nothing new"})
        CHECK_THAT(at("school", {"import", handIn}).output, CONTAINS(said));
    CHECK(parseJson(at("school", {"report", "Week 1", "--class", "Oak", "--json"}).output) ==
          parseJson(R"({"words": [{"word": "otter", "tries": 2, "wins": 1}], "players": [
        {"name": "Mia Lee", "tries": 2, "wins": 1}, {"name": "Sam B.", "tries": 0, "wins": 0}, {"name": "Sam B. 2", "tries": 0, "wins": 0}]})"));
    CHECK_THAT(at("school", {"report", "Week 1", "--class", "Elm"}).errors, CONTAINS("Choose from: Oak."));
}

TEST_CASE("The terminal says when it is not sure of a list or a register", "[terminal]") {
    const TempFolder folder;
    const auto run = [&](const Command& arguments) {
        return runToEnd(program("hangman-cli", folder / "data", arguments), "");
    };
    const std::string list = folder.write("pairs.csv", "Week 2 words\nsee,sea\nhear,here");
    const Finished unsure = run({"words", list, "--explain"});
    CHECK_THAT(unsure.errors, CONTAINS("not sure") && CONTAINS("--columns word,clue"));
    CHECK(parseJson(unsure.output) ==
          Json{{"sure", false},
               {"entries", parseJson(run({"words", list, "--json"}).output)},
               {"set_aside", {{{"line", 1}, {"text", "Week 2 words"}, {"reason", "it is a title"}}}}});
    CHECK(parseJson(run({"words", list, "--explain", "--columns", "word,clue"}).output)["sure"] == true);

    const std::string names = folder.write("oak.csv", "Lee,Mia,Asthma\nChen,Bo,");
    CHECK_THAT(run({"class", "Oak", "--add", names}).errors,
               CONTAINS("Nobody was added") && CONTAINS("--columns"));
    CHECK(run({"class", "Oak", "--add", names, "--columns", "surname,first-name,ignored"}).output ==
          "Bo Chen\nMia Lee\n");
}

TEST_CASE("A test is set, taken, sent home, marked, backed up and erased in the terminal", "[terminal]") {
    const TempFolder folder;
    const Computers at{folder};
    const auto rights = [&] {
        std::string all;
        for (const Json& one :
             parseJson(at("school", {"marks", "--class", "Oak", "--json", "--pin", "2468"}).output))
            for (const Json& pupil : one["pupils"])
                all += pupil["right"].dump() + ' ';
        return all;
    };
    const std::string file = pathText(folder / "a.hangman");
    at("school", {"class", "Oak", "--group", "Red", "--add", folder.write("oak.txt", "Ada\nBo\nCy")});
    CHECK_THAT(at("school", {"class", "Elm", "--add", pathText(folder / "oak.txt")}).errors,
               CONTAINS("--namesakes"));
    at("school", {"import", folder.write("Week.txt", "otter\nheron")});
    const std::string practice(
        text::trim(at("school", {"assign", "Week", "--class", "Oak", "--only", "otter"}).output));
    CHECK_THAT(at("school", {"--assignment", practice, "--player", "Bo"}, "otter\n").output,
               CONTAINS("You got 1 of 1"));
    const std::string id(
        text::trim(at("school", {"assign", "Week", "--class", "Oak", "--group", "red", "--test"}).output));

    CHECK_THAT(at("school", {"--assignment", id, "--player", "Ada"}, "oter\n").output,
               !CONTAINS("otter") && !CONTAINS("heron"));
    CHECK_THAT(at("school", {"--assignment", id, "--player", "Ada"}, "heron\n").output,
               CONTAINS("You got 1 of 2"));
    at("school", {"--assignment", id, "--player", "Ada"}, "otter\nheron\n");
    CHECK(at("school", {"mark", id, "--player", "Bo", "--wrong", "otter,heron"}).exitCode == 0);
    at("school", {"homework", "--assignment", id, "--out", file});
    CHECK_THAT(readFile(file), !CONTAINS("Ada"));
    at("home", {"import", file});
    at("home", {"--assignment", id, "--player", "Cyril"}, "otter\nheron\n");
    at("home", {"hand-in", "--assignment", id, "--player", "Cyril", "--out", file});
    CHECK_THAT(at("school", {"import", file}).errors, CONTAINS("--player"));
    CHECK(at("school", {"import", file, "--player", "Cy"}).exitCode == 0);
    CHECK(rights() == "null 1 null 1 0 2 ");

    const std::string backup = pathText(folder / "backup");
    at("school", {"backup", backup});
    at("school", {"erase", "--player", "Ada"});
    CHECK(rights() == "1 null 0 2 ");
    CHECK(at("school", {"restore", backup}).output.empty());
    CHECK(rights() == "null 1 null 1 0 2 ");

    at("school", {"assign", "Week", "--class", "Oak", "--test"});
    Store store(folder / "school");
    TeacherPin(store).set("2468");
    for (const Command& guarded : std::vector<Command>{{"marks", "--class", "Oak"},
                                                       {"mark", id, "--player", "Ada"},
                                                       {"report", "Week"},
                                                       {"stats", "--player", "Ada"},
                                                       {"words", "--category", "Week"},
                                                       {"erase", "--player", "Ada"},
                                                       {"backup", backup},
                                                       {"restore", backup},
                                                       {"import", file},
                                                       {"assign", "Week", "--class", "Oak"},
                                                       {"print", "Week", "--out", file},
                                                       {"homework", "Week", "--out", file}}) {
        INFO(guarded.front());
        CHECK_THAT(at("school", guarded).errors, CONTAINS("--pin"));
    }
    CHECK_THAT(at("school", {"marks", "--class", "Oak", "--pin", "1111"}).errors,
               CONTAINS("That is not the PIN."));
    CHECK_THAT(at("school", {"marks", "--class", "Oak", "--csv", "--pin", "2468"}).output,
               CONTAINS(",true,Red,Ada,1,2"));
}

TEST_CASE("Each sheet is a PDF whose text is text, and the puzzles give no answer away", "[terminal]") {
    const TempFolder folder;
    const std::string pdf = pathText(folder / "sheet.pdf");
    const auto cli = [&](const Command& arguments) {
        return runToEnd(program("hangman-cli", folder / "data", arguments));
    };
    const auto textOf = [&](const char* sheet, const char* paper) {
        REQUIRE(cli({"print", "Week (1)", "--sheet", sheet, "--paper", paper, "--class", "Oak", "--out", pdf})
                    .exitCode == 0);
        return runToEnd({"pdftotext", "-raw", pdf, "-"}).output + runToEnd({"pdfinfo", pdf}).output;
    };
    cli({"import",
         folder.write("Week (1).tsv",
                      "word\tclue\npiñata\tThe piñata ) Tj \\ bursts\nчайник\tКипит\nγάτα\tΝιάου")});
    cli({"class", "Oak", "--add", folder.write("oak.txt", "Zoë O'Neil")});
    CHECK_THAT(textOf("puzzles", "a4"), CONTAINS(") Tj \\ bursts") && CONTAINS("Νιάου") && CONTAINS("(A4)") &&
                                            !CONTAINS("piñata") && !CONTAINS("чайник"));
    for (const char* sheet : {"answers", "practice", "home", "script"})
        CHECK_THAT(textOf(sheet, "letter"),
                   CONTAINS("piñata") && CONTAINS("чайник") && CONTAINS("γάτα") && CONTAINS("(letter)"));
    CHECK_THAT(textOf("report", "a4"), CONTAINS("Zoë O'Neil") && CONTAINS("1 has not played"));
}

} // namespace hangman::test
