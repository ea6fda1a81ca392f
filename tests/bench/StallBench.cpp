#include "bench/Bench.hpp"
#include "desktop/OffScreen.hpp"
#include "modes/journey/JourneyMode.hpp"
#include "players/RecordsJson.hpp"
#include "screens/pace/Pacer.hpp"
#include "support/Desktop.hpp"
#include "support/LongList.hpp"
#include "support/Steps.hpp"

#include <fmt/format.h>

namespace hangman::bench {
namespace {

using namespace test;

// Runs and draws the screens as the window does, and times every frame.
struct TimedScreens : Tester {
    TimedScreens() {
        relay = [this](const ui::Input& given) { return answer(given); };
    }

    ui::Frame answer(ui::Input given) {
        const ui::Frame* latest = nullptr;
        const auto turn = [&] {
            latest = &pacer.update(given);
            if (!latest->picture.layers.empty() && latest->picture != shown)
                screen.draw(shown = latest->picture, pacer.busy() ? pacer.spareFonts() : sharedFonts());
        };
        double wait = 0;
        do {
            const double time = millisecondsOf(turn);
            worstFrame = std::max(worstFrame, time);
            wait += time;
            given.event = {};
            given.time += time / 1000;
        } while (pacer.busy());
        longestWait = std::max(longestWait, wait);
        return *latest;
    }

    void measure(const std::string& name, const std::function<void()>& steps) {
        worstFrame = 0;
        longestWait = 0;
        steps();
        if (!frame.failures.empty())
            throw std::runtime_error(frame.failures.front());
        fmt::print("{:<48} {:>8.0f} ms {:>10.0f} ms\n", name, worstFrame, longestWait);
    }

    void pressTimes(ui::Key key, int times) {
        for (; times > 0; --times)
            press(key);
    }

    void animateFor(double seconds) {
        for (const double until = input.time + seconds; input.time < until;)
            pass(1.0 / 60);
    }

    desktop::OffScreen screen;
    ui::Picture shown;
    double worstFrame = 0;
    double longestWait = 0;
    screens::Pacer pacer{{[this](const ui::Input& given) { return app->update(given); },
                          [this] { return screens::WaitCard::Look(data->settings.get(), catalog); }},
                         HANGMAN_RESOURCES};
};

void measureLongList(std::size_t count) {
    TimedScreens t;
    t.folder.write("documents/Long.csv", longList(count));
    t.launch();
    t.measure(fmt::format("a list of {}: open, type, save, play, edit", count), [&] {
        useAll(t, {"menu", "lists", "open", "file"});
        t.press(ui::Key::Down);
        t.type("ab");
        t.settle();
        t.use({"play"});
        solveByGuessWord(t);
        t.playAgain();
        useAll(t, {"menu", "lists", "edit"});
        t.pressTimes(ui::Key::PageDown, 3);
    });
    Choice choice = t.game->choice();
    choice.setSource(t.data->ownLists.lists().at(0)->source);
    choice.rules = "evil";
    t.game->choose(choice);
    t.game->playOrdinaryRound();
    t.launch();
    t.measure("evil on it: a round, its review, the next deal", [&] {
        t.type("etaoinshrdlcumwfgypbvkjxq");
        t.settle();
        t.use({"review"});
        t.settle();
        t.press(ui::Key::Escape);
        t.playAgain();
    });
}

void measureClassAndPrinting() {
    TimedScreens t;
    t.launch();
    const std::vector<Entry>& words = t.data->library.words("en")->entries;
    const auto keep = [&](const std::string& name, std::ptrdiff_t count) {
        return t.data->ownLists.import(
            {{}, name, "en", t.round().alphabet(), {words.begin(), words.begin() + count}});
    };
    std::vector<std::string> names(300);
    for (std::size_t pupil = 0; pupil < names.size(); ++pupil)
        names[pupil] = fmt::format("Pupil {}", pupil);
    const SchoolClass school = enrol(t.data->classes, "School", names).schoolClass;
    t.data->computer.change([](ComputerSetup& setup) { setup.noPupils = true; });
    assign(*t.data, "School", *keep("Week", 20), Assignment::Kind::Practice);
    for (const Player& pupil : t.data->classes.pupilsOf(school))
        writeHistory(*t.data, t.data->roster.folderOf(pupil), 400, t.now.date);
    writeWeekOfClass(*t.data, t.now.date);

    t.measure("300 pupils of 400 rounds: grid, report, term", [&] {
        useAll(t, {"menu", "lists", "class", "report"});
        t.pressTimes(ui::Key::PageDown, 3);
        t.use({"view", 2});
        t.use({"view", 1});
    });
    t.measure("printing that report", [&] { clickAll(t, {"Print", "A4", "OK"}); });
    keep("Many", 1000);
    t.pressTimes(ui::Key::Escape, 2);
    useAll(t, {"shelf", "list"});
    t.measure("printing 1000 puzzles", [&] { clickAll(t, {"Print", "Puzzles", "A4", "OK"}); });
}

void measureHistory() {
    TimedScreens t;
    t.launch();
    writeHistory(*t.data, t.playerFolder(), 100'000, t.now.date);
    t.measure("100000 rounds: a win, records, export", [&] {
        solveByGuessWord(t);
        useAll(t, {"menu", "album", "records"});
        for (const std::size_t tab : {1U, 2U, 3U})
            t.use({"tab", tab});
        t.use({"export"});
    });
}

void measureAlbum() {
    TimedScreens t;
    t.launch();
    const SharedList words = t.data->library.words("en");
    std::string log;
    for (const Entry& entry : words->entries)
        log += jsonText(resultJson({.id = entry.category + entry.word,
                                    .ended = t.now,
                                    .rules = "classic",
                                    .language = "en",
                                    .category = entry.category,
                                    .word = entry.word,
                                    .won = true}),
                        JsonLayout::OneLine);
    appendToFile(t.playerFolder() / "rounds.jsonl", log);
    t.launch();
    t.measure("a full album: every category", [&] {
        useAll(t, {"menu", "album"});
        while (!t.has({"category", 0}))
            t.use({"other-page", 0});
        for (std::size_t page = 0; page < words->icons.size(); ++page) {
            if (!t.has({"category", page}))
                t.use({"other-page", 1});
            t.use({"category", page});
        }
    });
}

// A rank's scene is drawn just as a level's is, so a Journey can show each of them without earning it.
void measureScene(const std::string& scene) {
    JourneyRules rules = loadJourneyRules(Path(HANGMAN_RESOURCES) / "config" / "journey.json");
    rules.levels.front().scene = scene;
    TimedScreens t;
    t.launch();
    t.game->enter(newJourney(rules));
    if (t.game->labels().scene != scene)
        throw std::runtime_error("The round does not show the scene " + scene + '.');
    t.measure(fmt::format("the {} scene: three misses and a win", scene), [&] {
        t.send();
        for (const char letter : lettersNotIn(t.round()).substr(0, 3)) {
            t.type(std::string(1, letter));
            t.animateFor(0.5);
        }
        solveByGuessWord(t);
        t.animateFor(2);
    });
}

} // namespace

void stalls() {
    const Desktop desktop;
    fmt::print("{:<48} {:>11} {:>13}\n", "", "worst frame", "longest wait");
    measureLongList(200'000);
    measureLongList(maxEntries);
    measureClassAndPrinting();
    measureHistory();
    measureAlbum();
    for (const Path& scene : listFolder(Path(HANGMAN_RESOURCES) / "assets" / "scenes", ".json"))
        measureScene(pathText(scene.stem()));
}

} // namespace hangman::bench
