#include "bench/Bench.hpp"

#include "support/LongList.hpp"
#include "support/Process.hpp"
#include "support/Usage.hpp"

#include <fmt/format.h>

#include <thread>

namespace hangman::bench {

using namespace test;

namespace {

struct Start {
    double milliseconds = 0;
    double megabytes = 0;
};

// Measures the real program, from its start to its first prompt.
Start startOn(const std::string& list, const std::string& rules) {
    const TempFolder folder;
    const std::string file = folder.write("list.csv", list);
    std::vector<double> times;
    double memory = 0;
    for (int run = 0; run < 7; ++run) {
        const Command command =
            program("hangman-cli", folder / std::to_string(run),
                    {"--player", "Ada", "--words", file, "--rules", rules, "--seed", std::to_string(run)});
        std::optional<Process> game;
        times.push_back(millisecondsOf([&] {
            for (game.emplace(command, std::nullopt); game->output().find("Word:") == std::string::npos;)
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }));
        memory = megabytesOf(game->id(), "VmHWM");
    }
    return {median(times), memory};
}

// Times all that a new round's first frame needs, with the list already loaded.
double nextDealOn(const std::string& list, const std::string& rules) {
    World world;
    Game& game = world.start({.words = world.folder.write("list.csv", list), .rules = rules, .seed = 1});
    std::vector<double> times(21);
    for (double& time : times)
        time = millisecondsOf([&] {
            game.next();
            game.labels();
        });
    return median(times);
}

} // namespace

void lists() {
    fmt::print("{:>8} {:>10} {:>12}\n", "entries", "load", "peak memory");
    for (const std::size_t count : {2U, 20'000U, 200'000U}) {
        const Start start = startOn(longList(count), "classic");
        fmt::print("{:>8} {:>7.0f} ms {:>9.1f} MB\n", count, start.milliseconds, start.megabytes);
    }
}

void dodgerDeals() {
    fmt::print("{:<16} {:>10} {:>10} {:>10}\n", "200,000 words", "", "classic", "evil");
    for (const std::size_t longest : {12U, 4U}) {
        const std::string list = longList(200'000, 4, longest);
        const auto print = [&](const char* deal, double classic, double againstDodger) {
            fmt::print("4 to {:>2} letters {:>11} {:>7.1f} ms {:>7.1f} ms {:>6.2f}x\n", longest, deal,
                       classic, againstDodger, againstDodger / classic);
        };
        print("first deal", startOn(list, "classic").milliseconds, startOn(list, "evil").milliseconds);
        print("next deal", nextDealOn(list, "classic"), nextDealOn(list, "evil"));
    }
}

void history() {
    fmt::print("{:>8} {:>14} {:>14} {:>14}\n", "rounds", "open and deal", "start a round", "end a round");
    for (const std::size_t rounds : {100U, 100'000U}) {
        World world;
        world.start();
        writeHistory(*world.data, world.playerFolder(), rounds, world.now.date);
        world.start();
        std::array<std::vector<double>, 3> times;
        for (int run = 0; run < 101; ++run) {
            times[0].push_back(millisecondsOf([&] { world.start(); }));
            times[2].push_back(millisecondsOf([&] { world.win(); }));
            times[1].push_back(millisecondsOf([&] { world.game->next(); }));
        }
        fmt::print("{:>8} {:>11.2f} ms {:>11.2f} ms {:>11.2f} ms\n", rounds, median(times[0]),
                   median(times[1]), median(times[2]));
    }
}

} // namespace hangman::bench
