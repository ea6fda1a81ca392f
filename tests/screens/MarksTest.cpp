#include "school/MarkBook.hpp"
#include "support/Catch.hpp"
#include "support/Classroom.hpp"

namespace hangman::test {
namespace {

constexpr const char* sixWords = "Week 1:\nbecuase - I ran becuase of the rain.\nisland\nFebruary - My "
                                 "island trip is in February.\nrhythm\nweight\nheight";

Assignment latestSet(Tester& t) {
    return t.data->classes.all().at(0).assignments.back();
}

void setTest(Tester& t) {
    makeClassAndPaste(t, "Ada\nBo\nCy", sixWords);
    clickAll(t, {"Test", "Set the test"});
}

} // namespace

TEST_CASE("From a register and a worksheet to the first letter takes fifteen clicks, with the PIN") {
    Tester t;
    t.launch();
    int clicks = 0;
    const auto click = [&](std::initializer_list<const char*> labels) {
        clickAll(t, labels);
        clicks += static_cast<int>(labels.size());
    };
    t.clipboard = "Ada\nBo";
    click({"Menu", "Lists and classes", "Classes", "New", "Paste", "Make the class", "Yes"});
    for (int time = 0; time < 2; ++time) {
        t.type("2468");
        click({"OK"});
    }
    t.clipboard = sixWords;
    click({"Paste a new list", "Paste", "Save and set it", "Set the practice", "Ada", "Yes, it’s me"});
    t.type("e");
    CHECK(t.round().guessCount() == 1);
    CHECK(clicks <= 15);

    t.launch();
    CHECK(t.sees("Click your name"));
    CHECK(t.game->player().name.empty());
    CHECK(t.data->settings.get().figure == "flower");
    CHECK(t.data->settings.get().letters == LetterCase::Small);
}

TEST_CASE("A test is spoken even when muted, shows no word until its end, is resumed, and is taken once") {
    Tester t;
    setTest(t);
    t.change([](Settings& settings) { settings.sound = false; });
    startAs(t, "Ada");
    const Assignment test = latestSet(t);
    for (const Entry& entry : test.words) {
        CHECK_THAT(t.voice.heard(), CONTAINS(entry.word));
        for (const Entry& any : test.words)
            CHECK_FALSE(t.sees(any.word));
        t.type("\nx\n");
        if (entry.word == "February") {
            t.launch({.player = "Ada", .assignment = test.id});
            CHECK(t.sees("Word 4 of 6"));
        }
    }
    CHECK(t.sees("You got 0 of 6"));
    CHECK(t.sees("rhythm"));
    CHECK(t.game->records().rounds == 0);

    clickAll(t, {"Next pupil", "Menu", "Lists and classes", "My class", "Ada"});
    CHECK(t.sees("Ada has finished the test."));
    CHECK(markOf(*t.data, "Ada", test) == "0 of 6");
}

TEST_CASE("A typo is corrected in its sentence, in the list, and in the test that was set from it") {
    Tester t;
    makeClassAndPaste(t, "Ada\nBo", sixWords);
    clickAll(t, {"Set the practice", "Set the test", "Set the test"});
    const SchoolClass before = t.data->classes.all().at(0);
    t.data->classes.correct(before.id, before.assignments.front(), 0, "because");
    for (const Entry& first : {latestSet(t).words[0], t.data->ownLists.lists().at(0)->entries[0]}) {
        CHECK(first.word == "because");
        CHECK(first.clue == "I ran because of the rain.");
    }
}

TEST_CASE("A test that was begun goes on after the next list is set, and its words stay locked") {
    Tester t;
    setTest(t);
    startAs(t, "Ada");
    t.type("x\n");
    t.press(ui::Key::Escape);
    t.clipboard = "otter\nheron";
    clickAll(t, {"Set a new list", "Paste a new list", "Paste", "Save and set it"});
    CHECK(t.sees("This ends the test, which 2 pupils have not taken."));
    t.click("Set the practice");
    CHECK(wordsUnderTest({}, t.data->classes).contains("rhythm"));
    startAs(t, "Ada");
    CHECK(t.sees("Word 2 of 6"));
    t.type("x\nx\nx\nx\nx\n");
    CHECK(wordsUnderTest({}, t.data->classes).empty());
    t.data->classes.attempts.allowAnother(t.data->roster.named("Bo"),
                                          t.data->classes.all().at(0).assignments.front());
    CHECK(wordsUnderTest({}, t.data->classes).contains("rhythm"));
}

TEST_CASE("Groups are set and taken back together, and one practises during another's test") {
    Tester t;
    makeClassAndPaste(t, "Ada\nBo\nCy", "Red group\tBlue group\ncat\tscience\ndog\tisland");
    t.press(ui::Key::Escape);
    const std::string id = t.data->classes.all().at(0).id;
    t.data->classes.change(id, [](SchoolClass& changed) {
        changed.pupils[0].group = changed.addGroup("Red");
        changed.pupils[1].group = changed.addGroup("Blue");
    });
    t.pass(3);
    clickAll(t, {"Choose a list", t.data->ownLists.lists().at(0)->name.c_str()});
    CHECK(t.sees("will get no new words: Cy."));
    clickAll(t, {"Set the practice", "Set the test", "Set the test", "More", "Cancel what was set"});
    const std::vector<Assignment> left = t.data->classes.all().at(0).assignments;
    REQUIRE(left.size() == 2);
    t.data->classes.set(id, {testOn(left.front(), t.now.date)});
    t.pass(3);
    startAs(t, "Bo");
    CHECK(t.round().secret().category == "Blue group");
    CHECK(t.game->lexicon()->list().source.builtIn());
}

TEST_CASE("A pupil in no group is tested on their own practice, and nobody else is awaited for it") {
    Tester t;
    makeClassAndPaste(t, "Ada\nCy", "owl\nheron");
    t.click("Set the practice");
    const std::string id = t.data->classes.all().at(0).id;
    t.data->classes.change(id, [](SchoolClass& changed) {
        changed.pupils[0].group = changed.addGroup("Red");
        changed.addGroup("Blue");
    });
    t.pass(3);
    t.clipboard = "Red group\tBlue group\ncat\tscience\ndog\tisland";
    clickAll(t, {"Set a new list", "Paste a new list", "Paste", "Save and set it", "Set the practice",
                 "Set the test"});
    CHECK(t.sees("Other pupils"));
    CHECK_FALSE(t.sees("will get no new words"));
    t.click("Set the test");
    const SchoolClass set = t.data->classes.all().at(0);
    REQUIRE(set.assignments.size() == 5);
    const std::vector<Player> awaited = MarkBook(t.data->classes, set).pupilsOn(set.assignments[3]);
    REQUIRE(awaited.size() == 1);
    CHECK(awaited[0].name == "Cy");

    startAs(t, "Ada");
    t.type("cat\ndog\n");
    clickAll(t, {"Next pupil", "More", "Groups", "Delete", "Delete", "Back", "Ada"});
    CHECK(t.sees("Ada has finished the test."));
}

TEST_CASE("A test that was taken while its mark was open is neither overruled nor deleted") {
    Tester t;
    setTest(t);
    const Assignment test = latestSet(t);
    startAs(t, "Ada");
    t.type("x\nx\nx\nx\nx\nx\n");
    clickAll(t, {"Next pupil", "Report", "Bo"});
    GameData other(t.environment());
    for (std::size_t place = 0; place < test.words.size(); ++place)
        other.classes.attempts.answer(other.roster.named("Bo"), test, place, "island");
    t.click(GENERATE("Save the mark", "Let them take it"));
    CHECK(markOf(*t.data, "Bo", test) == "1 of 6");
    CHECK(t.sees("1 of 6"));
}

TEST_CASE("A list that another window edits while it is being chosen is set as it is now") {
    Tester t;
    makeClassAndPaste(t, "Ada\nBo", "owl\nheron");
    clickAll(t, {"Set the practice", "Set a new list"});
    GameData other(t.environment());
    WordList edited = *other.ownLists.lists().at(0);
    edited.entries.push_back({"zebra"});
    other.ownLists.import(edited);
    clickAll(t, {edited.name.c_str(), "Set the practice"});
    CHECK(latestSet(t).words.size() == 3);
}

TEST_CASE("A test that the teacher removes meanwhile is closed") {
    Tester t;
    setTest(t);
    startAs(t, "Ada");
    t.data->classes.moveOn(t.data->classes.all().at(0).id, "5B");
    t.type("x\n");
    CHECK(t.sees("The test is closed."));
}

TEST_CASE("With no voice the teacher reads, and the Capital key types a capital") {
    Tester t;
    t.voice.languages.clear();
    makeClassAndPaste(t, "Ada\nBo", "May\nday");
    clickAll(t, {"Test", "Set the test"});
    startAs(t, "Ada");
    CHECK(t.sees("Word 1 of 2 · Listen to your teacher."));
    clickAll(t, {"Capital", "M", "a", "y", "Next word", "d", "a", "y", "Finish"});
    CHECK(t.sees("You got 2 of 2"));
}

TEST_CASE("Practice that was half played neither continues into a test nor counts for it") {
    Tester t;
    makeClassAndPaste(t, "Ada\nBo", sixWords);
    t.click("Set the practice");
    startAs(t, "Ada");
    solveByGuessWord(t);
    t.playAgain();
    clickAll(t, {"Menu", "Lists and classes", "My class", "Set the test", "Set the test"});
    startAs(t, "Ada");
    CHECK(t.sees("Word 1 of 6"));

    t.launch({.player = "Ada"});
    CHECK(t.game->deal().source.builtIn());
    clickAll(t, {"Menu", "Lists and classes", "Your own", "Play in teams", "Start the game"});
    CHECK_THAT(t.frame.failures.at(0), CONTAINS("test"));
    CHECK(t.game->deal().source.builtIn());
}

TEST_CASE("The teacher corrects a typo and an answer, types in a paper test, and allows another try") {
    Tester t;
    setTest(t);
    const Assignment test = latestSet(t);
    startAs(t, "Ada");
    t.type("because\nisland\nfebruary\nrhythm\nwait\nheight\n");
    clickAll(t, {"Next pupil", "More", "Correct a word", "becuase"});
    t.type("because\n");
    CHECK(markOf(*t.data, "Ada", test) == "4 of 6");
    CHECK(t.data->ownLists.lists().at(0)->entries.at(0).word == "because");

    clickAll(t, {"Report", "Ada", "weight", "Save the mark", "Bo", "island", "rhythm", "Save the mark", "CSV",
                 "OK"});
    CHECK_THAT(takeSavedFile(t, ".csv"), CONTAINS("Ada,5,6") && CONTAINS("Bo,4,6") && CONTAINS("Cy,,6"));

    clickAll(t, {"Bo", "Allow another try", "Allow it", "Back", "More", "Close the test", "Cy"});
    CHECK(t.sees("The test is closed."));
    startAs(t, "Bo");
    CHECK(t.sees("Word 1 of 6"));
}

TEST_CASE("An open grid and an open report follow another computer within three seconds") {
    Tester t;
    setTest(t);
    GameData other(t.environment());
    other.roster.remove(other.roster.named("Bo"));
    t.click("Bo");
    t.click("Yes, it’s me");
    CHECK(t.sees("Nothing is set for Bo now."));
    CHECK_FALSE(other.roster.find("Bo"));

    const Assignment test =
        assign(other, "My class", *importList(other, "Birds", "owl"), Assignment::Kind::Test);
    REQUIRE(t.frame.wakeIn.value() < 3);
    t.pass(*t.frame.wakeIn);
    CHECK(t.sees("Test: Birds"));
    t.click("Report");
    answer(other, other.roster.named("Cy"), test, {"owl"});
    t.pass(t.frame.wakeIn.value());
    CHECK(t.sees("1 of 1"));
}

TEST_CASE("Homework finds its own week, whatever has happened to lists of that name") {
    Tester school;
    makeClassAndPaste(school, "Ada\nBo", "Spellings:\notter\nheron");
    clickAll(school, {"Set the practice", "More", "Send homework", "OK"});
    const std::string first = takeSavedFile(school, ".hangman");
    const Assignment test = assign(*school.data, "My class", *importList(*school.data, "Spellings", "owl"),
                                   Assignment::Kind::Test);
    const auto open = [](Tester& t, const std::string& file) {
        t.launch();
        t.app->open(screens::OpenedHomework{t.folder.write("in.hangman", file)});
        t.send();
    };
    open(school, first);
    CHECK(school.data->ownLists.named("Spellings")->entries.size() == 1);

    Tester home;
    open(home, first);
    home.click("New player");
    home.type("Ada\ne");
    open(home, textOfHomework(test));
    home.click("Play");
    home.type("owl\n");
    home.click("Hand it in");

    school.data->teacher.set("2468");
    open(school, takeSavedFile(home, ".hangman"));
    CHECK(markOf(*school.data, "Ada", test) == "-");
    school.type("2468\n");
    CHECK(markOf(*school.data, "Ada", test) == "1 of 1");
}

TEST_CASE("The year ends with a backup, from which the class comes back") {
    Tester t;
    setTest(t);
    const Assignment test = latestSet(t);
    answer(*t.data, t.data->roster.named("Ada"), test, {"a", "island", "c", "d", "e", "f"});
    clickAll(t, {"More", "End of year"});
    if (GENERATE(true, false)) {
        t.click("Keep the class");
        t.type("Year 5\n");
        CHECK(t.data->classes.named("Year 5").value().assignments.empty());
        clickAll(t, {"OK", "Back"});
    } else {
        clickAll(t, {"Erase the class", "Erase", "OK"});
        CHECK_THAT(everythingIn(t.folder / "data"), !CONTAINS("Ada"));
    }
    CHECK_THAT(takeSavedFile(t, ".csv"), CONTAINS("Ada,1 of 6"));
    clickAll(t, {"Back up and share", "Restore", "Hangman 2026-06-19.hangman-backup", "Restore", "OK"});
    CHECK(markOf(*t.data, "Ada", test) == "1 of 6");
}

} // namespace hangman::test
