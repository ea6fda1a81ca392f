#include "bench/Bench.hpp"

#include "school/MarkBook.hpp"
#include "support/World.hpp"

#include <fmt/format.h>

namespace hangman::bench {

using namespace test;

namespace {

constexpr std::size_t classSize = 30;

void fillSchool(World& world, std::size_t pupils) {
    GameData& data = *world.data;
    for (std::size_t first = 0; first < pupils; first += classSize) {
        std::vector<std::string> names;
        for (std::size_t pupil = first; pupil < first + classSize; ++pupil)
            names.push_back(fmt::format("Pupil {:03}", pupil));
        for (const Player& pupil :
             data.classes.pupilsOf(enrol(data.classes, std::to_string(first), names).schoolClass)) {
            writeHistory(data, data.roster.folderOf(pupil), 400, world.now.date);
            data.roster.recordKeeperOf(pupil);
        }
    }
}

Path writeHandIns(World& world, const Assignment& week) {
    GameData& data = *world.data;
    for (const Player& pupil : data.classes.pupilsOf(data.classes.named("0").value())) {
        std::vector<Result> results;
        for (const Entry& entry : week.words)
            results
                .emplace_back(Result{.id = randomId(),
                                     .ended = world.now,
                                     .source = week.list,
                                     .word = entry.word,
                                     .won = true})
                .assignment = week.id;
        world.folder.write(week.id + '/' + pupil.id + ".hangman",
                           textOfHandIn(pupil, week, results, data.classes.attempts));
    }
    return world.folder / week.id;
}

} // namespace

void school() {
    fmt::print("{:>8} {:>20} {:>20}\n", "pupils", "collect 30 hand-ins", "one class's report");
    for (const std::size_t pupils : {30U, 300U}) {
        World world;
        world.start();
        GameData& data = *world.data;
        fillSchool(world, pupils);
        const SharedList list = importList(data, "Week", "ant\nbee\ncat\ndog\neel\nfox\ngnu\nhen\njay\nowl");
        std::array<std::vector<double>, 2> times;
        for (int run = 0; run < 5; ++run) {
            const Assignment week = assign(data, "0", *list, Assignment::Kind::Practice);
            const Path folder = writeHandIns(world, week);
            const std::string id = data.classes.named("0")->id;
            times[0].push_back(millisecondsOf([&] { data.handIns.collect(folder); }));
            times[1].push_back(millisecondsOf(
                [&] { MarkBook(data.classes, data.classes.find(id).value()).practiceReport(week); }));
            if (markOf(data, "Pupil 029", week) != "10 of 10")
                throw std::runtime_error("The hand-ins were not filed.");
        }
        fmt::print("{:>8} {:>17.0f} ms {:>17.0f} ms\n", pupils, median(times[0]), median(times[1]));
    }
}

} // namespace hangman::bench
