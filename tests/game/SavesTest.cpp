#include "core/Text.hpp"
#include "modes/Sides.hpp"
#include "modes/journey/JourneyMode.hpp"
#include "modes/lists/PlayThrough.hpp"
#include "school/Bin.hpp"
#include "school/Report.hpp"
#include "storage/Formats.hpp"
#include "storage/Json.hpp"
#include "support/Catch.hpp"
#include "support/Tour.hpp"
#include "wording/CatalogFile.hpp"

#include <algorithm>
#include <csignal>
#include <set>
#ifndef _WIN32
#include <sys/resource.h>
#endif

namespace hangman::test {
namespace {

namespace fs = std::filesystem;

const Path version1 = Path(HANGMAN_SOURCE) / "tests" / "fixtures" / "saves" / "version-1";

const Path version2 = version1.parent_path() / "version-2";

void restore(const World& world, const Path& fixture = version1) {
    fs::copy(fixture, world.folder / "data", fs::copy_options::recursive);
}

// Opens every file of the fixture.
void touchEverything(World& world) {
    world.start();
    reportOn({}, world.data->roster.players(), world.data->roster);
    Decks decks(world.data->store, world.playerFolder() / "decks");
    decks.noteResult({}, "", true);
    for (const SharedList& list : world.data->ownLists.lists())
        decks.noteResult(list->source, "", true);
    Rng rng(1);
    decks.drawMany(*world.data->library.words("en"), 1, rng);
}

std::string withWrongTypes(const std::string& content) {
    std::string damaged;
    for (const std::string_view part :
         content.starts_with("{\"") ? text::split(content, '\n') : std::vector<std::string_view>{content}) {
        Json json = part.empty() ? Json::object() : parseJson(part);
        for (Json& value : json)
            value = value.is_string() ? Json(7) : Json("seven");
        damaged += jsonText(json, JsonLayout::OneLine);
    }
    return damaged;
}

#ifndef _WIN32
// While this object exists, no file can grow, as on a full disk.
class FullDisk {
public:
    FullDisk() {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit none{0, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &none);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_usual); }

private:
    rlimit m_usual{};
};
#endif

} // namespace

TEST_CASE("A data folder of format 1 opens whole", "[saves]") {
    World world;
    restore(world);
    const bool rebuilt = GENERATE(false, true);
    if (rebuilt)
        for (const Path& player : listFolder(world.folder / "data" / "players"))
            removePath(player / "stats.json");
    Game& game = world.start();
    CHECK(world.notices().empty());
    CHECK(game.player().name == "Zoë");
    CHECK(game.records().overall == Tally{3, 2, 2});
    CHECK(game.records().dailies.at(day("2024-02-29")).won);
    CHECK(game.records().byRules.at("evil").losses == 1);
    CHECK(game.choice().difficulty == Difficulty::Hard);
    CHECK(seriesOf(game.deal()).results.size() == 2);
    CHECK(game.round().turns().size() == 2);
    CHECK(game.round().clueShown());
    CHECK(world.data->settings.get().theme == "paper");
    CHECK(world.data->ruleBook.named("tough").lives == 3);
    CHECK(reportOn(world.data->ownLists.named("Week 12")->source, world.data->roster.players(),
                   world.data->roster)
              .size() == 2);
}

TEST_CASE("A data folder with rounds of format 2 opens whole", "[saves]") {
    World world;
    restore(world, version2);
    Game& game = world.start();
    CHECK(world.notices().empty());
    CHECK(game.records().overall == Tally{3, 2, 2});
    CHECK(inEnglish(describeScores(game.labels().scores)) == "Team 1: 1  ·  Team 2: 0");
    CHECK(game.round().turns().size() == 1);
    game.enter(playThrough(world.data->ownLists.named("Week 12"), Clues::OnRequest));
    CHECK(seriesOf(game.deal()).results.size() == 2);
    CHECK(game.round().turns().size() == 2);
}

TEST_CASE("That folder's class, bin, draft, PIN, spelling test, look and Journey open too", "[saves]") {
    World world;
    restore(world, version2);
    Game& omar = world.start({.player = "Omar"});
    GameData& data = *world.data;
    const SchoolClass schoolClass = data.classes.named("4B").value();
    CHECK(data.classes.pupilsOf(schoolClass).size() == 2);
    CHECK(data.ownLists.find(schoolClass.assignments.at(0).list)->entries.at(1).clue == "A tall bird");
    CHECK(schoolClass.assignments.at(0).words.at(1).clue == "A tall bird");
    CHECK(omar.records().tricky.at(0).word == "owl");
    CHECK(data.teacher.accepts("2468"));
    CHECK(data.drafts.claim().value().content == "cat\ndog");
    std::set<std::string> binned;
    for (const Bin::Item& item : data.bin.items())
        binned.insert(inEnglish(item.name));
    CHECK(binned == std::set<std::string>{"3A", "Left", "Old"});
    CHECK(world.notices().empty());

    Game& ida = world.start({.player = "Ida"});
    CHECK(world.data->settings.get().figure == "rocket");
    CHECK(world.data->settings.get().textSize == 150);
    CHECK(ida.profile().mindReading().player == 1);
    CHECK(ida.records().winnings.points == 220);
    REQUIRE(journeyOf(ida.deal()) != nullptr);
    CHECK(journeyOf(ida.deal())->perks.size() == 1);
    CHECK(journeyOf(ida.deal())->level.number == 1);
    CHECK(ida.records().winnings.journeys.at(1).bestPoints == ida.records().winnings.journeys.bestPoints);
    CHECK(ida.records().winnings.journeys.bestPoints > 0);
    CHECK(ida.round().turns().size() == 1);
    CHECK(world.notices().empty());
}

TEST_CASE("A data folder of format 3 opens whole", "[saves]") {
    World world;
    restore(world, version1.parent_path() / "version-3");
    world.start({.player = "Ada Lane"});
    GameData& data = *world.data;
    const SchoolClass schoolClass = data.classes.named("My class").value();
    const Assignment& test = schoolClass.assignments.at(0);
    CHECK(data.classes.pupilsOf(schoolClass).size() == 3);
    CHECK(test.isTest());
    CHECK(test.words.at(0).say == "liv");
    CHECK(data.ownLists.find(test.list)->entries == test.words);
    CHECK(markOf(data, "Ada Lane", test) == "2 of 3");
    CHECK(markOf(data, "Bo Reed", test) == "-");
    CHECK(data.teacher.accepts("2468"));

    Game& guest = *world.game;
    guest.open(data.roster.named(""));
    guest.start();
    CHECK(guest.choice().language == "en-US");
    CHECK(guest.records().overall.wins == 1);
    CHECK(guest.records().winnings.cardsIn(*data.library.words("en-US")) ==
          Cards{{"astronaut", 3}, {"jump rope", 3}});
    REQUIRE(journeyOf(guest.deal()) != nullptr);
    CHECK(journeyOf(guest.deal())->playedStops.size() == 1);
    CHECK(world.notices().empty());
}

TEST_CASE("A round of format 1 gets its mode, and its unnamed sides lose their English", "[saves]") {
    const auto migrated = [](std::string_view round) {
        Json json = parseJson(round);
        migrate(FileKind::Round, 1, json);
        return json;
    };
    CHECK(migrated("{}")["mode"] == "solo");
    CHECK(migrated(R"({"daily": "2024-02-29"})")["mode"] == "daily");
    CHECK(migrated(R"({"challenge": true})")["mode"] == "challenge");
    for (const std::string kind : {"list", "practice", "teams", "friends"}) {
        Json round = migrated(R"({"series": {"sides": ["Player 2", "Ada"], "kind": ")" + kind + "\"}}");
        CHECK(round["mode"] == kind);
        CHECK(round["series"]["sides"] == Json{"", "Ada"});
        CHECK(builtInModes().readers.contains(kind));
    }
}

TEST_CASE("Nothing that is saved depends on the language of the menus", "[saves][thorough]") {
    std::string saved;
    const auto gather = [&](const std::string& /*name*/, Tester& t) {
        for (const auto& stored : fs::recursive_directory_iterator(t.folder / "data"))
            if (stored.is_regular_file() && sizeOf(stored.path()) < 20'000)
                saved += readFile(stored.path());
    };
    tourScreens(Content::Typical, gather, loadCatalog(HANGMAN_RESOURCES, testLanguage));
    CHECK(saved.find("\"teams\"") != std::string::npos);
    for (const char* letter : {"í", "ĺ", "ŕ", "š", "ţ", "ṁ"})
        CHECK(saved.find(letter) == std::string::npos);
}

TEST_CASE("Any stored file that is damaged is kept, told of and made up for", "[saves]") {
    for (const auto& stored : fs::recursive_directory_iterator(version1)) {
        const Path name = stored.path().lexically_relative(version1);
        if (!stored.is_regular_file())
            continue;
        const std::string whole = readFile(stored.path());
        for (const std::string& damaged :
             {whole.substr(0, whole.size() * 2 / 3), std::string(), withWrongTypes(whole)}) {
            INFO(name << " as " << damaged);
            World world;
            restore(world);
            world.folder.write(pathText("data" / name), damaged);
            touchEverything(world);
            CHECK_THAT(world.notices(), CONTAINS(pathText(name.filename())));
            CHECK(std::ranges::any_of(
                listFolder((world.folder / "data" / name).parent_path()), [&](const Path& file) {
                    return pathText(file.filename()).starts_with(pathText(name.filename())) &&
                           sizeOf(file) == damaged.size() && readFile(file) == damaged;
                }));
            CHECK(world.start({.player = "Zoë"}).records().overall == Tally{3, 2, 2});
            removePath(world.playerFolder() / "stats.json");
            CHECK(world.start({.player = "Zoë"}).records().overall == Tally{3, 2, 2});
        }
    }
}

TEST_CASE("A list that is cut short keeps the words before the cut", "[saves]") {
    World world;
    restore(world);
    const Path file = listFolder(world.folder / "data" / "lists", ".json").front();
    const std::string whole = readFile(file);
    writeFile(file, whole.substr(0, whole.find("café")), Durability::SurvivesKill);
    for (int run = 0; run < 2; ++run) {
        world.start();
        CHECK(world.data->ownLists.named("Week 12")->entries.size() == 2);
    }
}

TEST_CASE("A file from a newer version is never rewritten", "[saves]") {
    const std::string newer = R"({"version": 99, "wins": "all of them"})";
    for (const auto& stored : fs::recursive_directory_iterator(version1)) {
        const Path name = stored.path().lexically_relative(version1);
        if (name.extension() != ".json" || name.parent_path() == "rules")
            continue;
        INFO(name);
        World world;
        restore(world);
        world.folder.write(pathText("data" / name), newer);
        touchEverything(world);
        world.win();
        world.game->choose({.difficulty = Difficulty::Easy});
        world.data->settings.set({.volume = 10});
        world.players().switchTo(world.data->roster.named("Bo"));
        CHECK_THAT(world.notices(), CONTAINS("newer version"));
        CHECK(readFile(world.folder / "data" / name) == newer);
    }
}

// Windows has no limit on the size of a process's files. Its own tests make writes fail by holding the file.
#ifndef _WIN32
TEST_CASE("With a full disk the game plays on, says so, and catches up later", "[saves]") {
    World world;
    Game& game = world.start();
    world.win();
    {
        const FullDisk full;
        game.next();
        world.win();
    }
    CHECK_THAT(world.notices(), CONTAINS("not saving"));
    CHECK(game.records().overall.wins == 2);
    game.next();
    world.win();
    CHECK(world.data->store.allSaved());
    CHECK(world.start().records().overall.wins == 3);
}

TEST_CASE("What a full disk refused is saved once there is room, and the screen says so until then",
          "[saves]") {
    Tester t;
    t.launch(t.withWords("cat"));
    t.clipboard = "otter\nheron";
    {
        const FullDisk full;
        t.type("c");
        t.press(ui::Key::Escape);
        for (const char* letters : {"at", "cat"}) {
            t.type(letters);
            t.playAgain();
        }
        for (const char* label : {"Menu", "Lists and classes", "New", "Paste", "Save"})
            t.click(label);
    }
    CHECK_THAT(t.screenText(), CONTAINS("Not saving") && CONTAINS("1 list"));
    {
        const FullDisk full;
        const bool closes = t.app->mayClose();
        t.send();
        t.clipboard = closes ? "" : t.screenText();
    }
    CHECK_THAT(t.clipboard, CONTAINS("Not everything is saved"));
    t.pass(3);
    CHECK_THAT(t.screenText(), !CONTAINS("Not saving"));
    CHECK(readJsonFile(t.playerFolder() / "stats.json")["wins"] == 2);
    t.launch();
    CHECK(t.data->ownLists.lists().size() == 1);
}
#endif

TEST_CASE("A log that cannot be read for a while is not taken for lost", "[saves]") {
    World world;
    world.start();
    world.win();
    const Path log = world.playerFolder() / "rounds.jsonl";
    moveFile(log, world.folder / "away");
    fs::create_directory(log);
    world.start();
    world.win();
    CHECK_THAT(world.notices(), CONTAINS("Nothing is lost") && !CONTAINS("gone"));
    CHECK(world.start().records().overall.wins == 2);
    removePath(log);
    moveFile(world.folder / "away", log);
    CHECK(world.start().profile().history().size() == 2);
    CHECK(std::ranges::count(readFile(log), '\n') == 2);
    CHECK(world.notices().empty());
}

TEST_CASE("Two windows keep each other's settings and edits", "[saves]") {
    World world;
    world.start();
    const WordList list = *world.data->ownLists.import({{}, "Pets", "", {}, {{"cat", "", ""}}});
    GameData other(world.environment());
    other.ownLists.lists();
    world.data->settings.set({.theme = "paper"});
    other.settings.set({.windowWidth = 900});
    for (const auto& [data, word] : {std::pair{&*world.data, "dog"}, {&other, "hen"}}) {
        WordList edited = list;
        edited.entries.push_back({word, "", ""});
        data->ownLists.saveEdit(edited, fingerprintOf(list));
    }
    world.start();
    CHECK(world.data->settings.get() == Settings{.theme = "paper", .windowWidth = 900});
    CHECK(world.data->ownLists.named("Pets")->entries.back().word == "dog");
    CHECK(world.data->ownLists.named("Pets 2")->entries.back().word == "hen");
}

TEST_CASE("A player who is deleted in another window stays deleted", "[saves]") {
    Tester t;
    t.launch({.player = "Ada"});
    t.type("q");
    GameData other(t.environment());
    other.roster.remove(other.roster.named("Ada"));
    t.win();
    t.type("e");
    CHECK_THAT(t.screenText(), CONTAINS("deleted in another window"));
    CHECK_FALSE(other.roster.find("Ada"));
    CHECK(t.start().records().rounds == 0);
}

TEST_CASE("A French round that was saved with a key for œ goes on with it", "[saves]") {
    World world;
    world.start();
    world.folder.write(pathText(world.playerFolder() / "unfinished" / "old.json"),
                       R"({"version": 1, "order": 9, "language": "fr", "rules": {"name": "classic"},
                           "keys": "abcdefghijklmnopqrstuvwxyzœ", "secret": {"word": "cœur"},
                           "moves": [{"move": "letter", "text": "o"}, {"move": "letter", "text": "œ"}]})");
    Game& game = world.start();
    CHECK(game.round().position().pattern == U"_œ__");
    CHECK(game.round().lives() == 5);
    CHECK(game.play(GuessWord{"coeur"}) == Outcome::RightWord);
}

// Windows has no XDG folders or locale variables. Its own tests cover what it has instead.
#ifndef _WIN32
TEST_CASE("Exports go to the user's own Documents, as their spreadsheet reads them", "[saves]") {
    const TempFolder home;
    home.write("Meine Dokumente/a", "");
    home.write("config/user-dirs.dirs", "# Written by the desktop\nXDG_DOCUMENTS_DIR=\"" +
                                            pathText(home / "Meine Dokumente") + "\"\n");
    setenv("XDG_CONFIG_HOME", (home / "config").c_str(), 1);
    CHECK(documentsFolder() == home / "Meine Dokumente");
    unsetenv("XDG_CONFIG_HOME");
    for (const auto& [locale, csv] :
         {std::pair{"de_DE.UTF-8", "a;\"b;c\""}, {"es_MX.UTF-8", "a,\"b;c\""}, {"C", "a,\"b;c\""}}) {
        setenv("LC_ALL", locale, 1);
        CHECK_THAT(csvText({{"a", "b;c"}}, systemCsvSeparator()), CONTAINS(csv));
    }
    unsetenv("LC_ALL");
}
#endif

TEST_CASE("An export's name is safe on every system", "[saves]") {
    CHECK(safeFileName("../a:b\x1b.csv") == "_..-a-b.csv");
    CHECK(safeFileName("CON.csv") == "_CON.csv");
    CHECK(safeFileName("-rf.csv") == "_-rf.csv");
}

TEST_CASE("With a data folder that cannot be made the game plays on and says so", "[saves]") {
    World world;
    world.folder.write("data", "a file in the folder's place");
    Game& game = world.start(world.withWords("cat\ndog"));
    const std::string first = game.round().secret().word;
    world.win();
    game.next();
    CHECK(game.round().secret().word != first);
    world.lose();
    CHECK(game.records().overall == Tally{1, 1, 1});
    CHECK_THAT(world.notices(), CONTAINS("not saving"));
}

TEST_CASE("Copies that run at once keep every result and share no round", "[saves]") {
    World world;
    Game& first = world.start();
    world.guess("e");
    GameData otherData(world.environment());
    Game second = newGame(otherData, {});
    second.start();
    CHECK(second.deal().id != first.deal().id);
    second.play(GuessWord{second.round().secret().word});
    world.lose();
    CHECK(first.records().overall == Tally{1, 1, 1});
}

TEST_CASE("A reset keeps a backup", "[saves]") {
    World world;
    Game& game = world.start();
    world.win();
    const std::string log = readFile(world.playerFolder() / "rounds.jsonl");
    CHECK(readFile(game.profile().recordKeeper.reset(game.today())) == log);
    CHECK(world.start().records() == Records{});
    CHECK(world.notices().empty());
}

TEST_CASE("A school's defaults reach whoever has not chosen otherwise, and a bad one falls back", "[saves]") {
    World world;
    world.folder.write("school/config/settings.json",
                       R"({"volume": 20, "text_size": 150, "letters": "runes"})");
    Store store(world.folder / "data");
    SettingsFile file(world.folder / "school", store);
    CHECK_THAT(inEnglish(store.notices.take().at(0).text),
               CONTAINS("\"letters\" must be one of: capitals, small"));
    Settings settings = file.get();
    settings.volume = 90;
    file.set(settings);
    world.folder.write("school/config/settings.json", R"({"volume": 30, "text_size": 175})");
    CHECK(SettingsFile(world.folder / "school", store).get() == Settings{.volume = 90, .textSize = 175});
}

TEST_CASE("A school's edits to the installed settings are kept through an upgrade", "[saves]") {
    World world;
    const Path game = world.folder / "game";
    const std::string shipped = readFile(world.resources / "config" / "settings.json");
    const Path file = world.folder.write("game/config/settings.json", shipped);
    keepSchoolSettings(file, game);
    CHECK_FALSE(pathExists(game / "config" / "school.json"));

    world.folder.write("game/config/school.json", R"({"volume": 20})");
    world.folder.write("game/config/settings.json", R"({"volume": 30, "text_size": 150, "sound": true})");
    keepSchoolSettings(file, game);
    world.folder.write("game/config/settings.json", shipped);
    Store store(world.folder / "data");
    CHECK(SettingsFile(game, store).get() == Settings{.volume = 20, .textSize = 150});
    CHECK(readJsonFile(game / "config" / "school.json").size() == 2);
    CHECK_THROWS_WITH(keepSchoolSettings(world.folder.write("broken.json", "{,"), game),
                      CONTAINS("broken.json"));

    world.folder.write("game/config/school.json", R"({"figur": "flower"})");
    const SettingsFile misspelt(game, store);
    CHECK_THAT(inEnglish(store.notices.take().at(0).text), CONTAINS("\"figur\" is not a known key"));
}

} // namespace hangman::test
