#include "bench/Bench.hpp"

#include "storage/Json.hpp"
#include "support/Desktop.hpp"
#include "support/Usage.hpp"
#include "x11/Probe.hpp"

#include <fmt/format.h>

#include <thread>

namespace hangman::bench {
namespace {

using namespace test;
using namespace std::chrono_literals;
using Steady = std::chrono::steady_clock;

double millisecondsBetween(Probe::Time from, Probe::Time to) {
    return std::chrono::duration<double, std::milli>(to - from).count();
}

// Starts a program, and measures how long its first picture takes to appear.
struct Running {
    explicit Running(const Command& command) {
        eventually([this] { return probe.activeWindow() == 0; });
        const Probe::Time start = Steady::now();
        process.emplace(command);
        while ((window = probe.activeWindow()) == 0 && Steady::now() < start + 30s)
            std::this_thread::sleep_for(1ms);
        probe.watch(window);
        std::optional<Probe::Time> painted;
        do {
            if (!(painted = probe.nextPaint(30s)))
                throw std::runtime_error(command[0] + " drew nothing: " + process->errors());
        } while (!probe.showsSomething(window));
        startMilliseconds = millisecondsBetween(start, *painted);
    }

    // Returns the time of each paint meanwhile. It gives up after three seconds, so that it always returns.
    std::vector<Probe::Time> waitUntilStill() {
        std::vector<Probe::Time> paints;
        for (const auto until = Steady::now() + 3s; Steady::now() < until;) {
            const auto painted = probe.nextPaint(300ms);
            if (!painted)
                break;
            paints.push_back(*painted);
        }
        return paints;
    }

    std::optional<double> keyToPixel(char key) {
        waitUntilStill();
        const auto before = probe.pixels(window);
        const Probe::Time pressed = Steady::now();
        probe.tap(key);
        while (const auto painted = probe.nextPaint(1s))
            if (probe.pixels(window) != before)
                return millisecondsBetween(pressed, *painted);
        return std::nullopt;
    }

    Probe probe;
    std::optional<Process> process;
    Probe::WindowId window = 0;
    double startMilliseconds = 0;
};

struct Subject {
    std::string name;
    Command command;
    std::vector<double> starts;
    std::vector<double> keys;
    double memory = 0;
    double idle = 0;
};

void enrolClass(World& school) {
    school.start();
    std::vector<std::string> names(30);
    for (std::size_t pupil = 0; pupil < names.size(); ++pupil)
        names[pupil] = fmt::format("Pupil {}", pupil);
    GameData& data = *school.data;
    for (const Player& pupil : data.classes.pupilsOf(enrol(data.classes, "4B", names).schoolClass))
        writeHistory(data, data.roster.folderOf(pupil), 400, school.now.date);
}

void measureInUse(Subject& subject) {
    Running running(subject.command);
    running.waitUntilStill();
    // KHangMan opens paused, so it needs a click to start.
    if (subject.name == "KHangMan")
        xdotool({"mousemove", "--window", std::to_string(running.window), "22", "22", "click", "1"});
    for (const char key : std::string_view("eaiotnsrlcdhumpgb"))
        if (const auto time = running.keyToPixel(key))
            subject.keys.push_back(*time);
    subject.memory = megabytesOf(running.process->id());
    std::this_thread::sleep_for(10s);
    const double before = cpuSecondsOf(running.process->id());
    std::this_thread::sleep_for(10s);
    subject.idle = (cpuSecondsOf(running.process->id()) - before) * 10;
}

void measureAnimation(const TempFolder& folder) {
    for (const std::string figure : {"classic", "snowman", "flower", "rocket"}) {
        folder.write(figure + "/settings.json", jsonText({{"figure", figure}}, JsonLayout::OneLine));
        Running running(program("hangman", folder / figure, {folder.write("short.txt", "ab\nba")}));
        running.keyToPixel('a');
        running.waitUntilStill();
        running.probe.tap('b');
        const std::vector<Probe::Time> frames = running.waitUntilStill();
        if (frames.size() < 2)
            throw std::runtime_error("The win was not animated.");
        fmt::print("win animation, {}: {:.1f} frames a second\n", figure,
                   1000 * static_cast<double>(frames.size() - 1) /
                       millisecondsBetween(frames.front(), frames.back()));
    }
}

// It plays for a fixed time, since the pace of the rounds depends on the disk and the driver.
void measureLongPlay(const TempFolder& folder) {
    Running running(program("hangman", folder / "long", {folder.write("short.txt", "ab")}));
    running.waitUntilStill();
    const Path stats = listFolder(folder / "long" / "players").at(0) / "stats.json";
    // Ctrl+N deals at once, where Z would wait. Unlike a click, it cannot miss or be overtaken by a key.
    Command steps{"key", "--delay", "4"};
    for (int round = 0; round < 20; ++round)
        steps.insert(steps.end(), {"a", "b", "ctrl+n"});
    const auto wins = [&] { return readJsonFile(stats)["wins"].get<int>(); };
    for (const auto length : {5s, 30s}) {
        for (const auto until = Steady::now() + length; Steady::now() < until;) {
            const int before = wins();
            xdotool(steps);
            if (!eventually([&] { return wins() > before; }))
                throw std::runtime_error("The game has stopped playing.");
            running.waitUntilStill();
        }
        fmt::print("memory after {} rounds: {:.1f} MB\n", wins(), megabytesOf(running.process->id()));
    }
}

} // namespace

void window() {
    const Desktop desktop;
    const TempFolder folder;
    World school;
    enrolClass(school);
    // Gives enough lives for every key to be a real guess that is saved.
    school.folder.write("data/rules/long.json", R"({"lives": 26})");
    std::vector<Subject> subjects{
        {"floor", {HANGMAN_BIN "/hangman-floor", HANGMAN_RESOURCES "/fonts/Andika-Regular.ttf"}},
        {"Hangman", program("hangman", school.folder / "data",
                            {"--player", "Pupil 1", "--ui-language", "de", "--language", "en", "--rules",
                             "long", "--difficulty", "easy", "--seed", "1"})}};
    if (pathExists("/usr/bin/khangman"))
        subjects.push_back({"KHangMan", {"env", "HOME=" + pathText(folder.path()), "khangman"}});

    for (int run = 0; run < 41; ++run)
        for (Subject& subject : subjects)
            if (subject.name != "KHangMan" || run % 8 == 0)
                subject.starts.push_back(Running(subject.command).startMilliseconds);
    fmt::print("{:<10} {:>18} {:>18} {:>18} {:>9}\n", "", "start", "memory", "key to pixel", "idle CPU");
    for (Subject& subject : subjects) {
        measureInUse(subject);
        const Subject& floor = subjects.front();
        fmt::print("{:<10} {:>7.0f} ms {:>6.2f}x {:>7.1f} MB {:>6.2f}x {:>7.1f} ms {:>6.2f}x {:>8.2f}%\n",
                   subject.name, median(subject.starts), median(subject.starts) / median(floor.starts),
                   subject.memory, subject.memory / floor.memory, median(subject.keys),
                   median(subject.keys) / median(floor.keys), subject.idle);
    }
    measureAnimation(folder);
    measureLongPlay(folder);
}

} // namespace hangman::bench
