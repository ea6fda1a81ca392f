#include "support/Classroom.hpp"
#include "core/Text.hpp"
#include "support/Catch.hpp"
#include "support/Steps.hpp"
#include "support/Tester.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <set>

namespace hangman::test {
namespace {

std::string pupilNumber(int number) {
    return fmt::format("Pupil {:02}", number);
}

// Plays the current list to its end, losing these words. Returns the words in the order played.
std::vector<std::string> playListLosing(Tester& t, const std::set<std::string>& lost = {}) {
    std::vector<std::string> words;
    while (!t.sees("The words")) {
        const std::string word = words.emplace_back(t.round().secret().word);
        t.type(lost.contains(word) ? lettersNotIn(t.round()).substr(0, 6) : '\n' + word + '\n');
        t.playAgain();
    }
    return words;
}

void makeClassWithList(Tester& t, const std::string& names, const std::string& words) {
    makeClassAndPaste(t, names, words);
    t.click("Set the practice");
}

} // namespace

TEST_CASE(
    "A fortnight: a register of 28, two lists, pupils at school and at home, and both views of the report") {
    Tester school;
    std::string office = "Class 4\nUPN,Surname,Forename,Date of birth\n";
    for (int pupil = 1; pupil <= 28; ++pupil)
        office += fmt::format("A{0}99,{0:02},Pupil,2017-03-{0:02}\n", pupil);

    makeClassWithList(school, office,
                      "Week 1\nName: ______\n1. fraction\n2. nation\n3. motion\n4. station\n");
    startAs(school, pupilNumber(1));
    school.click("T");
    CHECK(school.round().guessCount() == 1);
    CHECK(school.game->player().name == pupilNumber(1));

    for (int pupil = 1; pupil <= 25; ++pupil) {
        if (pupil > 1)
            startAs(school, pupilNumber(pupil));
        playListLosing(school, pupil <= 3    ? std::set<std::string>{"fraction", "motion"}
                               : pupil <= 10 ? std::set<std::string>{"fraction"}
                                             : std::set<std::string>{});
        school.click("Next pupil");
        CHECK(school.sees(fmt::format("Finished: {} of 28", pupil)));
    }

    clickAll(school, {"More", "Send homework", "OK"});
    Tester home;
    home.launch();
    home.app->open(
        screens::OpenedHomework{home.folder.write("Week 1.hangman", takeSavedFile(school, ".hangman"))});
    home.send();
    CHECK(home.sees("Who is playing?"));
    home.click("New player");
    home.type("Lucky\n");
    playListLosing(home, {"station"});
    home.click("Hand it in");
    CHECK(home.sees("Lucky - Week 1.hangman"));
    const std::string handIn = takeSavedFile(home, ".hangman");
    school.folder.write("documents/Lucky - Week 1.hangman", handIn);
    school.folder.write("documents/torn.hangman", handIn.substr(0, handIn.size() / 2));
    school.folder.write("documents/menu.txt", "Fish on Friday");
    clickAll(school, {"More", "Collect homework", "Use this folder"});
    CHECK(school.sees("Who is Lucky?"));
    CHECK(school.sees("Cannot use torn.hangman"));
    CHECK(school.sees("Cannot use menu.txt"));
    school.click("Choose");
    while (school.find(pupilNumber(26)) == nullptr)
        school.press(ui::Key::PageDown);
    school.click(pupilNumber(26));
    CHECK(school.sees("Pupil 26: 4 results"));
    clickAll(school, {"Back", "More", "Collect homework", "Use this folder"});
    CHECK(school.sees("Pupil 26: nothing new"));
    clickAll(school, {"Back", "Report"});
    CHECK(school.sees("Hardest: fraction, motion, station"));
    CHECK(school.sees("3 pupils need help"));
    CHECK(school.sees("2 have not played"));
    clickAll(school, {"CSV", "This grid", "OK", "Back"});
    const std::string grid = takeSavedFile(school, ".csv");
    CHECK_THAT(grid, CONTAINS("player,won,played,needs help,fraction,motion,station,nation\r\nPupil "
                              "01,2,4,yes,missed,missed,won,won\r\n"));
    CHECK_THAT(grid, CONTAINS("Pupil 26,3,4,no,won,won,missed,won\r\n"));
    CHECK(grid.ends_with("Pupil 28,0,0,no,,,,\r\n"));

    school.now.date += std::chrono::days(7);
    school.clipboard = "Week 2:\nknight\nwrist\ngnome";
    clickAll(school, {"Set a new list", "Paste a new list", "Paste", "Save and set it", "Set the practice"});
    CHECK(school.sees("Finished: 0 of 28"));
    startAs(school, pupilNumber(4));
    CHECK(playListLosing(school, {"gnome"}).back() == "fraction");
    clickAll(school, {"Next pupil", "Pupil 20", "Yes, it’s me"});
    CHECK(playListLosing(school).size() == 3);
    clickAll(school, {"Next pupil", "Report", "Term", "CSV"});
    const std::string weeks = takeSavedFile(school, ".csv");
    CHECK_THAT(weeks, CONTAINS("player,Week 1 (2026-06-19),Week 2 (2026-06-26)\r\nPupil 01,2 of 4,\r\n"));
    CHECK_THAT(weeks, CONTAINS("Pupil 04,3 of 4,2 of 3\r\nPupil 05,3 of 4,\r\n"));
    CHECK_THAT(weeks, CONTAINS("Pupil 20,4 of 4,3 of 3\r\n"));
    for (const auto& file : std::filesystem::recursive_directory_iterator(school.folder / "data"))
        if (file.is_regular_file())
            CHECK_THAT(readFile(file), !CONTAINS("2017-03"));
}

TEST_CASE("Thirty pupils and twenty words are on one screen, and a cell tells what went wrong") {
    Tester t;
    std::string names;
    std::string words;
    for (int i = 0; i < 30; ++i) {
        names += pupilNumber(i) + '\n';
        words += i < 20 ? fmt::format("possession{}\n", static_cast<char>('a' + i)) : "";
    }
    makeClassWithList(t, names, words);
    startAs(t, pupilNumber(7));
    t.type(lettersNotIn(t.round()).substr(2, 6));
    const std::string word = t.round().secret().word;
    clickAll(t, {"Menu", "Lists and classes", "My class", "Report"});
    CHECK(std::ranges::count(t.frame.widgets, "line",
                             [](const ui::Widget& widget) { return widget.id.name; }) == 30);
    const auto& texts = t.frame.picture.layers.back().texts;
    CHECK(std::ranges::count_if(texts, [](const ui::TextRun& run) { return run.slant != 0; }) == 40);
    const auto heading = std::ranges::find(texts, text::decode(word), &ui::TextRun::characters);
    t.clickAt(ui::Vec{heading->bounds.x, t.find(pupilNumber(7))->rect.centre().y} * t.frame.picture.scale);
    CHECK(t.sees("Pupil 07 · " + word));
    CHECK(t.sees("Won 0 of 1 try Wrong letters: "));
}

TEST_CASE(
    "The PIN guards lists, reports, deleting, resetting and unfit words, and asks again after a round") {
    Tester t;
    makeClassWithList(t, "Ada\nBo", "otter\nbadger");
    startAs(t, "Ada");
    solveByGuessWord(t);
    clickAll(t, {"Menu", "Lists and classes", "Teacher’s PIN: off"});
    t.type("2468\n2468\n");
    CHECK_THAT(readFile(t.folder / "data" / "teacher.json"), !CONTAINS("2468"));
    const auto isGuarded = [&](std::initializer_list<const char*> labels) {
        t.launch({.player = "Ada"});
        clickAll(t, labels);
        t.type("1111\n");
        return t.sees("That is not the PIN.");
    };
    for (const char* action : {"Edit", "Export", "Delete", "Report", "Print", "New", "Open a file"}) {
        INFO(action);
        CHECK(isGuarded({"Menu", "Lists and classes", "Your own", action}));
    }
    for (const char* action : {"Report", "More", "Set a new list"})
        CHECK(isGuarded({"Menu", "Lists and classes", "My class", action}));
    CHECK(isGuarded({"Menu", "Lists and classes", "Bin"}));
    // The wrong PIN has been cleared, so the right one can be typed at once.
    t.type("2468\n");
    CHECK_FALSE(t.sees("PIN"));
    CHECK(isGuarded({"Menu", "Album and records", "Records", "Reset"}));
    CHECK(isGuarded({"Menu", "Lists and classes", "Back up and share"}));
    for (const char* action : {"Export", "Words", "Tables"})
        CHECK(isGuarded({"Menu", "Album and records", "Records", action}));
    CHECK(isGuarded({"Menu", "Settings", "Mute"}));
    CHECK_FALSE(isGuarded({"Menu", "Settings", "small"}));
    CHECK(isGuarded({"Players", "Delete"}));

    t.launch({.player = "Ada"});
    clickAll(t, {"Players", "New player"});
    t.type("Cassie Dickens\n");
    CHECK(t.game->player().name == "Cassie Dickens");
    clickAll(t, {"Players", "New player"});
    t.type("Dick T.\n");
    CHECK(t.sees("That is not allowed in school."));
    t.type("\n2468\n");
    CHECK(t.game->player().name == "Dick T.");
    clickAll(t, {"Players", "Delete"});
    CHECK(t.sees("Teacher’s PIN"));

    removePath(t.folder / "data" / "teacher.json");
    CHECK_FALSE(isGuarded({"Menu", "Lists and classes", "Bin"}));
}

TEST_CASE("A player, a list, a class and records come back from the bin with a click each") {
    Tester t;
    makeClassWithList(t, "Ada\nBo", "otter\nbadger");
    startAs(t, "Ada");
    playListLosing(t, {"otter"});
    const Records before = t.game->records();
    const WordSource list = t.game->deal().source;
    t.game->profile().recordKeeper.reset(t.game->today());
    clickAll(t, {"Next pupil", "More", "Delete the class", "Delete", "Menu", "Lists and classes", "Delete",
                 "Delete"});
    t.players().remove(t.data->roster.named("Ada"));
    t.data->roster.named("Ada");
    clickAll(t, {"Classes", "Bin"});
    for (int item = 0; item < 4; ++item)
        t.click("Put back");
    CHECK(t.sees("The bin is empty"));
    t.launch({.player = "Ada 2"});
    CHECK(t.game->records() == before);
    CHECK(t.data->ownLists.find(list) != nullptr);
    CHECK(t.data->classes.pupilsOf(t.data->classes.all().at(0)).size() == 2);
}

TEST_CASE("Six teams can undo a slip, correct a score and finish early with joint winners") {
    Tester t;
    t.launch();
    t.clipboard = "otter\nbadger\nheron\nstoat\nweasel\nrabbit\nlizard";
    clickAll(t, {"Menu", "Lists and classes", "New", "Paste", "Save", "Play in teams", "6", "Every word",
                 "Team 1"});
    t.type("Owls\n");
    t.click("Start the game");
    CHECK(t.sees("word 1 of 7"));
    t.type(lettersNotIn(t.round()).substr(0, 6));
    t.click("Undo");
    CHECK(t.round().lives() == 1);
    solveByGuessWord(t);
    t.playAgain();
    CHECK(t.game->labels().sideInTurn == 1U);
    clickAll(t, {"Team 5", "One more"});
    t.type("e");
    t.launch();
    clickAll(t, {"Finish", "Finish"});
    CHECK(t.sees("Owls and Team 5 share the win!"));
    t.click("Done");
    CHECK(t.game->labels().scores.empty());
    CHECK(t.game->records().rounds == 0);
}

} // namespace hangman::test
