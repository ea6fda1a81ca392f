#include "support/Tour.hpp"

#include "core/Text.hpp"
#include "school/Homework.hpp"
#include "support/Steps.hpp"

#include <fmt/format.h>

namespace hangman::test {
namespace {

using ui::Key;

struct Tour : Tester {
    Tour(Content content, const Visit& visitor)
        : longest(content == Content::Longest), writing(writingOf(content)), visit(visitor) {}

    Options listOf(const std::string& word, Options options = {}) const {
        options.words = folder.write((longest ? writing.listName : "Animals") + ".tsv",
                                     "word\tclue\n" + word + '\t' + writing.clue);
        return options;
    }

    // Visits without settling first, for things that would be gone by then.
    void stopAtOnce(const std::string& name) { visit(name, *this); }

    void stop(const std::string& name) {
        settle();
        stopAtOnce(name);
    }

    bool longest;
    Writing writing;
    const Visit& visit;
};

void visitRounds(Tour& t) {
    t.launch({.category = "Animals", .seed = 3});
    t.stop("round-fresh");
    t.launch(t.listOf(t.writing.word));
    for (int miss = 1; miss <= 6; ++miss) {
        t.type(miss == 2 ? "en" : miss == 4 ? "i" : "");
        t.type(std::string(1, "bdfhjk"[miss - 1]));
        t.stop(miss < 6 ? fmt::format("round-miss-{}", miss) : "round-loss");
    }
    t.playAgain();
    t.type("ebin");
    t.use({"hint"});
    t.stop("round-clue");
    t.press(Key::New);
    t.stop("round-restart");
    t.type("x\n" + std::string(t.writing.word.size(), 'a') + '\n');
    t.stop("round-guess-clash");
    t.type("\n");
    t.stop("round-wrong-word");
    t.type("\npen");
    t.stop("round-guess-word");
    t.press(Key::Escape);
    t.send(ui::Typed{U'z'});
    t.pass(0.7);
    t.stopAtOnce("round-holding-z");
    t.press(Key::New);
    t.playAgain();
    t.type("etaing\n" + t.writing.word + "\n");
    t.stop("round-win");
    t.use({"points"});
    t.stop("round-win-sum");
    t.press(Key::Escape);
    t.use({"review"});
    t.stop("review-win");
    t.use({"table"});
    t.stop("review-table");

    t.launch(t.listOf(t.longest
                          ? "The quick brown fox jumps over the lazy dog, and won't stop for any red light"
                          : "The Lion King",
                      {.rules = "extreme"}));
    t.type("eit");
    t.stop("round-extreme");
    t.launch({.difficulty = Difficulty::Hard, .rules = "evil"});
    t.stop("round-evil");
    t.type("e");
    t.stop("round-evil-taunt");
    for (const char letter : std::string_view("qaxiojuvkwyfghbcdlmnprst"))
        if (!t.has({"end"}))
            t.type(std::string(1, letter));
    t.stop("round-evil-unbeatable");
    t.use({"end"});
    t.stop("round-evil-loss");
    t.use({"review"});
    t.stop("review-loss");
    t.launch({.language = "ru", .words = t.folder.write("Слова.txt", "чайник\nёлка"), .rules = "relaxed"});
    t.type("акп\n");
    t.stop("round-russian");
}

void visitYoungPlayers(Tour& t) {
    t.launch({.player = t.writing.name, .seed = 5});
    t.use({"menu"});
    t.use({"first-words"});
    t.type(lettersNotIn(t.round()).substr(0, 1) + t.round().secret().word.substr(0, 1));
    t.stop("first-words");
    for (int word = 0; word < 16; ++word) {
        t.type(t.round().secret().word);
        if (word == 2)
            t.stop("first-words-win");
        t.playAgain();
    }
    t.stop("first-words-later");
    useAll(t, {"menu", "players"});
    t.use({"portrait", 2});
    t.stop("players-picture");

    t.launch(t.listOf(t.writing.word, {.rules = "spelling-test"}));
    t.type("pen");
    t.stop("spelling");
    t.type("gwinn\n");
    t.stop("spelling-wrong");
    t.voice.languages.clear();
    t.playAgain();
    t.stopAtOnce("spelling-look");
    t.type(t.writing.word + '\n');
    t.stop("spelling-right");
    t.use({"menu"});
    t.use({"settings"});
    t.stop("settings-no-voice");
    t.press(Key::Escape);
    t.use({"lists"});
    t.use({"shelf", 1});
    t.use({"list", 6});
    t.stop("lists-ready-made");
}

void visitMenus(Tour& t) {
    t.launch({.player = t.writing.name});
    t.use({"menu"});
    t.stop("home");
    for (const char* picker : {"rules", "category", "words", "settings", "help", "language", "players"}) {
        t.use({picker});
        t.stop(fmt::format("home-{}", picker));
        t.press(Key::Escape);
    }
    t.use({"players"});
    t.use({"delete", 2});
    t.stop("players-delete");
    t.use({"cancel"});
    t.use({"new"});
    t.type("R2*D2\n");
    t.stop("players-name");
}

void visitLists(Tour& t) {
    t.folder.write("documents/Old lists/a.txt", "one\ntwo");
    t.folder.write("documents/" + t.writing.listName + ".csv",
                   "Week 12 "
                   "spellings\n#;Deutsch;English;Nr;Tag;ID\n1;K\xE4se;cheese;1;2;3\n2;L\xF6we;lion;1;2;"
                   "3\n3;7;owl\n");
    t.launch({.player = t.writing.name});
    t.use({"menu"});
    t.use({"lists"});
    t.stop("lists-empty");
    t.use({"open"});
    t.stop("lists-browser");
    t.use({"file", 1});
    t.stop("lists-encoding");
    t.use({"answer", 0});
    t.stop("editor-table");
    t.use({"encoding"});
    t.stop("editor-encoding");
    t.press(Key::Escape);
    t.press(Key::Escape);
    t.use({"new"});
    t.stop("editor-empty");
    t.clipboard = t.writing.word + ", island\nowl, lion\ncake, cheese\n";
    t.use({"paste"});
    t.stop("editor-check");
    t.use({"piece", 3});
    t.stop("editor-check-offer");
    t.use({"options"});
    t.stop("editor-check-options");
    t.press(Key::Escape);
    t.press(Key::Escape);
    t.use({"clear"});
    t.clipboard =
        fmt::format("{}:\n1. because - Gives you the reason\n2. {} - {}\n3. ice cream - Cold, sweet and "
                    "drippy\n4. don't - Short for do not\n"
                    "5. café - A place for cake\n6. island - Land with sea all round\n7. Because\n",
                    t.writing.listName, t.writing.word, t.writing.clue);
    t.use({"paste"});
    t.stop("editor");
    t.use({"column", 1});
    t.stop("editor-column");
    t.press(Key::Escape);
    t.use({"pictures"});
    t.stop("editor-pictures");
    t.use({"word", 0});
    t.stop("editor-picture");
    t.press(Key::Escape);
    t.press(Key::Escape);
    t.use({"play"});
    t.stop("round-list");
    for (int word = 0; word < 6; ++word) {
        t.type(word % 3 == 1 ? lettersNotIn(t.round()) : '\n' + t.round().secret().word + '\n');
        t.playAgain();
    }
    t.stop("summary");
    t.use({"report"});
    t.stop("report");
    t.press(Key::Escape);
    t.use({"done"});
    t.use({"menu"});
    t.use({"lists"});
    t.stop("lists");
    t.use({"teams"});
    t.use({"count", 4});
    t.use({"team", 0});
    t.type(t.writing.name + '\n');
    t.stop("teams");
    t.use({"start"});
    t.stop("round-teams");
    t.type("e");
    useAll(t, {"menu", "lists", "teams"});
    t.stop("lists-carry-on");
}

// The menu's options depend on the class, so they are found by their English names.
void useMore(Tour& t, const char* option) {
    t.use({"more"});
    t.click(t.catalog(tr(option)));
}

void visitNewClass(Tour& t) {
    t.launch();
    t.data->roster.named("Adah A.");
    t.data->roster.named("Adah B.");
    for (const ui::Id id : {ui::Id{"menu"}, {"lists"}, {"shelf", 2}})
        t.use(id);
    t.stop("classes-none");
    t.use({"new-class"});
    t.clipboard = "Adah\tAdair\n";
    t.use({"paste"});
    t.stop("register-columns");
    t.press(Key::Escape);
    const std::vector<Entry>& words = t.data->library.words("en")->entries;
    t.clipboard = "4B:\n" + t.writing.name + "\nAdam\nAdam\n";
    for (std::size_t pupil = 0; pupil < 27; ++pupil)
        t.clipboard +=
            fmt::format("{} {}.\n", pupil % 2 == 0 ? "Adah" : "Adair", static_cast<char>('A' + pupil / 2));
    t.use({"paste"});
    t.stop("register");
    t.use({"enrol"});
    t.stop("register-twins");
    t.use({"submit"});
    t.stop("register-namesake");
    t.use({"option", 2});
    t.stop("class-privacy");
    t.use({"no-pupils"});
    t.stop("class-new");
    t.use({"paste-list"});
    t.clipboard = t.writing.listName + ":\n" + t.writing.word + " - " + t.writing.clue + "\ncafé\nAdam\n";
    for (std::size_t word = 0; word < 17; ++word)
        t.clipboard += words[40 + word].word + '\n';
    useAll(t, {"paste", "play"});
    t.stop("class-set");
    t.use({"set"});
    writeWeekOfClass(*t.data, t.now.date);
    t.use({"more"});
    t.stop("class-more");
    t.use({"option", 0});
    t.stop("class-print");
    t.press(Key::Escape);
    t.stop("class");
    t.use({"report"});
    t.stop("class-report");
    t.use({"line", 0});
    t.stop("class-report-cell");
    t.press(Key::Escape);
    t.press(Key::Escape);
}

void visitTest(Tour& t) {
    useMore(t, "Groups");
    for (const char* group : {"1\n", "2\n"}) {
        t.use({"new"});
        t.type(group);
    }
    t.data->classes.change(t.data->classes.all().at(0).id, [](SchoolClass& changed) {
        for (std::size_t pupil = 0; pupil < changed.pupils.size(); ++pupil)
            changed.pupils[pupil].group = changed.groups.at(pupil / 2 % 2);
    });
    t.use({"pupil", 1});
    t.use({"pupil", 1});
    t.stop("class-groups");
    t.press(Key::Escape);
    t.use({"set-test"});
    t.stop("class-set-test");
    t.use({"set"});
    t.click(t.writing.name);
    t.stop("class-is-this-you");
    t.use({"its-me"});
    t.type("pen");
    t.stop("test");
    t.type("\n");
    const Assignment test = t.data->classes.all().at(0).assignments.back();
    for (std::size_t word = 1; word < test.words.size(); ++word)
        t.type(test.words[word].word + '\n');
    t.stop("test-end");
    t.use({"done"});
    writeWeekOfClass(*t.data, t.now.date);
    t.use({"report"});
    t.stop("class-marks");
    t.use({"line", 0});
    t.stop("class-mark");
    t.press(Key::Escape);

    WordList list = listOf(test, t.data->library);
    list.entries.resize(8);
    for (const char* group : {"1", "2"}) {
        assign(*t.data, "4B", list, Assignment::Kind::Test, group);
        writeWeekOfClass(*t.data, t.now.date);
    }
    t.use({"view", 0});
    t.use({"view", 2});
    t.stop("class-term");
    t.use({"view", 0});
    t.stop("class-marks-groups");
    t.press(Key::Escape);
    useMore(t, "End of year");
    t.stop("class-years-end");
    t.press(Key::Escape);
}

void visitClassroom(Tour& t) {
    visitNewClass(t);
    visitTest(t);
    const Assignment week = t.data->classes.all().at(0).assignments.front();
    const Player pupil = t.data->roster.named(t.writing.name);
    std::vector<Result> results{{.source = week.list, .word = t.writing.word}};
    results[0].assignment = week.id;
    for (const Player& sender : {pupil, Player{"", "Adah"}, t.data->roster.players().back()}) {
        results[0].id += 'a';
        t.folder.write(fmt::format("documents/{}.hangman", results[0].id.size()),
                       textOfHandIn(sender, week, results, t.data->classes.attempts));
    }
    t.folder.write("documents/penguin.txt", "");
    useMore(t, "Collect homework");
    t.use({"use-folder"});
    t.stop("homework-collected");
    t.press(Key::Escape);
    t.press(Key::Escape);

    t.data->ownLists.remove(week.list);
    t.data->roster.remove(pupil);
    for (const char* place : {"bin", "housekeeping"}) {
        t.use({place});
        t.stop(place);
        t.press(Key::Escape);
    }
    t.use({"pin"});
    t.type("12\n");
    t.stop("pin");
}

void visitFriends(Tour& t) {
    t.launch();
    t.use({"menu"});
    t.use({"friends"});
    t.stop("home-friends");
    t.use({"option", 1});
    t.stop("challenge");
    t.use({"make"});
    t.type(t.writing.word + '\n' + t.writing.clue + '\n');
    t.stop("challenge-code");
    t.use({"enter"});
    t.stop("challenge-enter");
    t.press(Key::Escape);
    t.press(Key::Escape);
    t.use({"friends"});
    t.use({"option", 0});
    t.use({"target", 0});
    t.use({"name", 1});
    t.type(t.writing.name + '\n');
    t.stop("match");
    t.type('\n' + t.writing.word);
    t.stop("match-secret");
    t.type('\n' + t.writing.clue + "\n\n" + t.writing.word + '\n');
    t.stop("match-result");
    t.playAgain();
    t.type("jazz\n\n");
    t.type(lettersNotIn(t.round()));
    t.playAgain();
    t.stop("match-ending");
}

void visitMindReader(Tour& t) {
    t.launch();
    t.use({"menu"});
    t.use({"computer"});
    t.stop("home-computer");
    t.use({"option", 1});
    t.stop("mind-length");
    t.use({"length", t.longest ? 19U : 6U});
    t.type("2\n\n14");
    t.stop("mind-question");
    t.type("14\n");
    for (t.settle(); t.game->profile().mindReading().player == 0; t.settle())
        t.use({t.has({"no"}) ? "no" : "answer"});
    t.type("puzzle\n");
    t.stop("mind-ending");
    t.use({"again"});
    t.use({"length", 6});
    answerFor(t, U"quartz");
    t.stop("mind-word");
    t.use({"yes"});
}

void visitJourney(Tour& t) {
    t.launch({.player = t.writing.name, .seed = 11});
    t.use({"menu"});
    t.use({"journey"});
    t.stop("journey-start");
    t.use({"set-out"});
    for (int leg = 1; leg < journeyStops; ++leg) {
        t.type(leg % 3 == 0 ? "qx" : "e");
        if (leg == 4)
            t.stop("journey-round");
        solveByGuessWord(t);
        if (leg == 1)
            t.stop("journey-new-rank");
        if (leg == 4)
            t.stop("journey-win");
        t.playAgain();
        if (leg == 4)
            t.stop("journey-perks");
        t.type("1");
        if (t.round().over())
            t.type("2");
    }
    t.type("e");
    t.stop("journey-villain");
    t.use({"map"});
    t.stop("journey-map");
    t.use({"carry-on"});
    while (!t.round().over())
        t.type(text::encode(t.round().spelling()[t.round().position().pattern.find(Position::hidden)]));
    t.stop("journey-villain-beaten");
    t.playAgain();
    t.stop("journey-summary");
    t.use({"levels"});
    t.stop("journey-levels");
    t.use({"today"});
    t.stop("journey-today");
}

void visitRecords(Tour& t) {
    for (const std::size_t rounds : {0U, 3U, 500U}) {
        t.launch({.player = fmt::format("{}{}", t.writing.name.substr(0, Player::maxNameLength - 2),
                                        rounds == 0   ? "m"
                                        : rounds == 3 ? "h"
                                                      : "ir")});
        writeHistory(*t.data, t.playerFolder(), rounds, t.now.date);
        t.use({"menu"});
        t.use({"album"});
        t.use({"records"});
        t.stop(fmt::format("records-{}", rounds));
        std::size_t index = 0;
        for (const char* tab : {"tables", "words", "dailies"})
            if (rounds > 0) {
                t.use({"tab", ++index});
                t.stop(fmt::format("records-{}-{}", rounds, tab));
            }
    }
    t.press(Key::Escape);
    t.stop("album");
    t.press(Key::Escape);
    t.use({"rank"});
    for (const std::size_t prize : {0U, 1U, 2U, 3U})
        t.use({"prize", prize});
    t.stop("wardrobe");
    t.press(Key::Escape);
    t.use({"daily"});
    t.stop("daily");
    t.type("\neat\n");
    t.type(t.round().secret().word + '\n');
    t.stop("daily-result");
    t.use({"menu"});
    t.stop("home-in-daily");
    t.use({"daily"});
    t.stop("daily-played");
}

} // namespace

void tourScreens(Content content, const Visit& visit, const Catalog& catalog) {
    for (const auto leg : {visitRounds, visitYoungPlayers, visitMenus, visitLists, visitClassroom,
                           visitFriends, visitMindReader, visitJourney, visitRecords}) {
        Tour tour(content, visit);
        tour.catalog = catalog;
        leg(tour);
    }
}

} // namespace hangman::test
