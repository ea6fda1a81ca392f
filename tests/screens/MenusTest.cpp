#include "core/Text.hpp"
#include "support/Catch.hpp"
#include "support/Steps.hpp"
#include "support/Tester.hpp"

namespace hangman::test {

TEST_CASE("A difficulty with no words says so and offers the nearest", "[screens]") {
    Tester t;
    t.launch(t.withWords("cat\nbadger"));
    t.click("Easy");
    CHECK_THAT(t.screenText(), CONTAINS("has no Easy words"));
    t.click("Play Medium");
    CHECK(t.round().secret().word == "badger");
}

TEST_CASE("Home chooses rules, language and category, and remembers them", "[screens]") {
    Tester t;
    t.launch();
    clickAll(t, {"Menu", "Rules", "Seven lives", "Words", "Deutsch", "Category", "Tiere", "Play"});
    CHECK(t.round().lives() == 7);
    CHECK_THAT(t.screenText(), CONTAINS("Tiere"));
    CHECK(t.find("ß") != nullptr);
    t.win();
    t.launch();
    CHECK(t.round().lives() == 7);
    CHECK_THAT(t.screenText(), CONTAINS("Tiere"));
}

TEST_CASE("Settings apply at once and are remembered", "[screens]") {
    Tester t;
    t.launch();
    const ui::Picture before = t.frame.picture;
    clickAll(t, {"Menu", "Settings", "Paper", "Snowman", "small", "Keyboard", "More Text size",
                 "Less Extreme’s clock", "Mute"});
    CHECK(t.frame.picture.ground != before.ground);
    CHECK(t.frame.picture.scale > before.scale);
    t.launch({.rules = "extreme"});
    CHECK(t.find("q")->rect.y < t.find("a")->rect.y);
    CHECK(t.round().rules().secondsPerGuess == 9);
    CHECK(t.data->settings.get().figure == "snowman");
    CHECK_FALSE(t.data->settings.get().sound);
}

TEST_CASE("A list is opened, switched, edited, exported and deleted", "[screens]") {
    Tester t;
    t.folder.write("documents/French.csv", "cat,chat\ndog,chien");
    t.folder.write("documents/scan.pdf", "%PDF-1.4");
    t.launch();
    clickAll(t, {"Menu", "Lists and classes", "Open a file", "scan.pdf"});
    CHECK_THAT(t.screenText(), CONTAINS("it is a PDF"));
    CHECK(t.frame.failures.size() == 1);
    clickAll(t, {"OK", "French.csv", "More options", "Read as", "A clue, then its word", "Use these words",
                 "Save", "Edit", "Add a word"});
    t.type("oiseau - bird\n");
    t.press(ui::Key::Escape);
    CHECK_THAT(t.screenText(), CONTAINS("Leave without saving?"));
    clickAll(t, {"Cancel", "Save", "Export", "OK", "Clue always shown", "Play all words"});
    CHECK(readFile(t.folder / "documents" / "French 2.csv") ==
          "\uFEFFcategory,word,clue,language\r\n,chat,cat,fr\r\n,chien,dog,fr\r\n,oiseau,bird,fr\r\n");
    CHECK_THAT(t.screenText(), CONTAINS("word 1 of 3"));
    CHECK_THAT(t.screenText(), CONTAINS(t.round().secret().clue));
    clickAll(t, {"Menu", "Lists and classes", "Delete", "Delete"});
    CHECK_THAT(t.screenText(), CONTAINS("No lists yet"));
}

TEST_CASE("Typing in a list is undone a word at a time, and kept if the game is closed", "[screens]") {
    Tester t;
    t.launch();
    clickAll(t, {"Menu", "Lists and classes", "New"});
    t.type("cat\ndog\nhenn");
    t.press(ui::Key::Undo);
    t.click("Clear");
    t.click("Undo");
    t.type("\n{");
    t.app->quit();
    t.launch();
    CHECK_THAT(t.screenText(), CONTAINS("waiting under Lists and classes"));
    clickAll(t, {"Menu", "Lists and classes", "Save"});
    CHECK(t.data->ownLists.lists().at(0)->entries ==
          std::vector<Entry>{{"cat", "", "", "🐈"}, {"dog", "", "", "🐕"}});
    t.launch();
    CHECK_THAT(t.screenText(), !CONTAINS("waiting under Lists and classes"));
}

TEST_CASE("A paste that brings nothing says so, and leaves the text alone", "[screens]") {
    Tester t;
    t.launch();
    clickAll(t, {"Menu", "Lists and classes", "New"});
    t.type("otter");
    t.press(ui::Key::SelectAll);
    t.press(ui::Key::Paste);
    CHECK_THAT(t.screenText(), CONTAINS("too large to paste") && CONTAINS("otter"));
}

TEST_CASE("A list, a team game or a match that is half played is started again only when that is asked for",
          "[screens]") {
    Tester t;
    t.launch();
    t.clipboard = "ant\nbee\ncat\ndog";
    clickAll(t, {"Menu", "Lists and classes", "New", "Paste", "Save", "Play in teams", "Start the game"});
    t.win();
    t.playAgain();
    clickAll(t, {"Menu", "Lists and classes", "Play all words"});
    t.type("q");
    const std::string inList = t.game->deal().id;
    clickAll(t, {"Menu", "With friends", "Two players", "Start the match"});
    t.type("emu\n\nemu");
    clickAll(t, {"Menu", "Lists and classes", "Play in teams", "Carry on"});
    CHECK_THAT(t.screenText(), CONTAINS("Team 1 1 Team 2 0"));
    clickAll(t, {"Menu", "With friends", "Two players", "Start the match", "Carry on"});
    CHECK_THAT(t.screenText(), CONTAINS("Player 2 1 Player 1 0"));
    for (int time = 0; time < 2; ++time)
        clickAll(t, {"Menu", "Lists and classes", "Play all words", "Carry on"});
    CHECK(t.game->deal().id == inList);
    CHECK(t.game->records().rounds == 0);

    clickAll(t, {"Menu", "Lists and classes", "Play all words"});
    CHECK_THAT(t.screenText(), CONTAINS("this word counts as a loss"));
    t.click("Start again");
    CHECK(t.round().untouched());
    CHECK(t.game->records().overall.losses == 1);
}

TEST_CASE("After a finished daily, Home's main button plays what has been chosen", "[screens]") {
    Tester t;
    t.launch({.daily = ""});
    t.win();
    clickAll(t, {"Menu", "Rules", "The Dodger", "Play"});
    CHECK(t.round().rules().kind == RuleKind::Dodger);
}

TEST_CASE("A touchpad's small scrolls add up, and a flick turns one page", "[screens]") {
    Tester t;
    t.launch();
    clickAll(t, {"Menu", "Daily word"});
    for (int scroll = 0; scroll < 3; ++scroll)
        t.send(ui::Wheel{-0.25F});
    CHECK_THAT(t.screenText(), !CONTAINS("May 2026"));
    for (const float notches : {-0.25F, -1.0F, -1.0F})
        t.send(ui::Wheel{notches});
    CHECK_THAT(t.screenText(), CONTAINS("May 2026"));
}

TEST_CASE("A clue or a name that the window cannot draw is warned of", "[screens]") {
    Tester t;
    t.launch(t.withWords("cat - חתול"));
    t.click("Hint");
    CHECK_THAT(t.screenText(), CONTAINS("cannot draw Hebrew"));
    CHECK_THAT(inEnglish(readList("cat - 猫", t.data->library).warnings.at(0)), CONTAINS("Chinese"));
    clickAll(t, {"Menu", "Players", "New player"});
    t.type("李小龙\n");
    t.pass(0);
    CHECK_THAT(t.screenText(), CONTAINS("cannot draw Chinese"));
}

TEST_CASE("A double click does not answer the question that its first half asks", "[screens]") {
    Tester t;
    t.launch();
    t.type("e");
    const ui::Vec spot = t.find("New word")->rect.at(0.5F, 0.2F);
    t.clickAt(spot);
    REQUIRE(t.find("Restart (Z)")->rect.contains(spot));
    t.pass(0.15);
    t.clickAt(spot);
    CHECK_THAT(t.screenText(), CONTAINS("Restart?"));
}

TEST_CASE("A friend's word is never on screen, and the match keeps score", "[screens]") {
    Tester t;
    t.launch();
    clickAll(t, {"Menu", "With friends", "Two players", "Start the match"});
    t.type("q\n");
    CHECK_THAT(t.screenText(), CONTAINS("fewer than 2 letters"));
    for (const char letter : std::string("uokka\n\n")) {
        t.type(std::string(1, letter));
        CHECK_THAT(text::fold(t.screenText()), !CONTAINS("quo"));
    }
    t.type("quoka");
    CHECK_THAT(t.screenText(), CONTAINS("Player 2 got it!"));
    CHECK_THAT(t.screenText(), CONTAINS("Player 2 1 Player 1 0"));
    t.playAgain();
    t.send(ui::Typed{U'z', true});
    CHECK_THAT(t.screenText(), !CONTAINS("•"));
    CHECK_THAT(t.screenText(), CONTAINS("Player 2, type a word for Player 1"));
    CHECK(t.game->records().rounds == 0);
}

TEST_CASE("A challenge is made, copied and played", "[screens]") {
    Tester t;
    t.launch();
    clickAll(t, {"Menu", "With friends", "Challenge", "Make a code"});
    t.type("sea otter\nFloats\n");
    clickAll(t, {"Copy code", "Enter a code", "Paste", "Play"});
    CHECK(t.round().secret() == Entry{"sea otter", "Floats", ""});
}

TEST_CASE("I'll guess yours finds a word from true answers, with undo", "[screens]") {
    Tester t;
    t.launch();
    clickAll(t, {"Menu", "Beat the computer", "I’ll guess yours", "8"});
    t.type("1\n");
    t.click("Undo");
    t.type("1");
    const std::string word = "ELEPHANT";
    for (t.settle(); t.sees("Does it have"); t.settle()) {
        const std::string screen = t.screenText();
        for (std::size_t place = 0; place < word.size(); ++place)
            if (word[place] == screen[screen.find('?') - 1])
                t.click("Place " + std::to_string(place + 1));
        t.type("\n");
    }
    CHECK_THAT(t.screenText(), CONTAINS("Is it ELEPHANT?"));
    t.type("\n");
    CHECK_THAT(t.screenText(), CONTAINS("I got it!"));
    CHECK_THAT(t.screenText(), CONTAINS("E L E P H A N T"));
    CHECK(t.game->records().rounds == 0);
}

TEST_CASE("After a round against the Dodger, Play starts what the menu shows", "[screens]") {
    Tester t;
    t.launch();
    clickAll(t, {"Menu", "Beat the computer", "The Dodger"});
    t.game->play(GiveUp{});
    clickAll(t, {"Menu", "Play"});
    CHECK(t.round().rules().name == classicRules);
}

TEST_CASE("Records are exported, and reset after a confirmation", "[screens]") {
    Tester t;
    t.launch(t.withWords("cat"));
    t.type("xcat");
    clickAll(t, {"Menu", "Album and records", "Records", "Export", "OK", "Reset", "Cancel"});
    CHECK_THAT(readFile(t.folder / "documents" / "Hangman records of Guest.csv"),
               CONTAINS("2026-06-19,cat,,words,classic,hard,won,4,1,x,no,"));
    CHECK(t.game->records().rounds == 1);
    clickAll(t, {"Reset", "Reset", "OK"});
    CHECK_THAT(t.screenText(), CONTAINS("No records yet"));
}

TEST_CASE("The tables of records hold what another copy of the game has just played", "[screens]") {
    Tester t;
    t.launch();
    writeHistory(*t.data, t.playerFolder(), 3, t.now.date);
    clickAll(t, {"Menu", "Album and records", "Records", "Tables"});
    CHECK_THAT(t.screenText(), CONTAINS("Overall 2 1 2.00"));
}

} // namespace hangman::test
