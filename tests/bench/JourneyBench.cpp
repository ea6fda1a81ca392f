#include "bench/Bench.hpp"
#include "bench/SimulatedPlayer.hpp"
#include "modes/journey/Journey.hpp"
#include "support/World.hpp"

#include <fmt/format.h>

#include <future>
#include <tuple>

namespace hangman::bench {
namespace {

struct Mean {
    double sum = 0;
    double count = 0;

    void add(double value) {
        sum += value;
        ++count;
    }
    double get() const { return count > 0 ? sum / count : 0; }
};

// A choice among perks, and how the Journey then ended.
struct Pick {
    std::size_t stop;
    std::vector<std::string> offered;
    std::string taken;
    bool finished = false;
    int points = 0;
};

struct Run {
    Mean finished, stops, points, guesses;
    std::vector<Pick> picks;
};

Run playJourneys(const Skill& skill, int count, const JourneyRules& rules, const Lexicon& library,
                 const Lexicon& dictionary) {
    const WordList& words = library.list();
    Run run;
    Rng rng(1);
    for (int played = 0; played < count; ++played) {
        SimulatedPlayer player(skill, library, dictionary, rng);
        Journey journey = Journey::plan(rules, words, rng);
        const std::size_t firstPick = run.picks.size();
        int guesses = 0;
        while (!journey.over()) {
            // Picks at random, so that a perk's results do not depend on the kind of player who prefers it.
            if (const std::vector<Perk> offers = journey.offers(rules); !offers.empty()) {
                journey.perks.push_back(offers[rng.below(offers.size())]);
                Pick& pick =
                    run.picks.emplace_back(Pick{journey.playedStops.size(), {}, journey.perks.back().name});
                std::ranges::transform(offers, std::back_inserter(pick.offered), &Perk::name);
            }
            journey.stops[journey.playedStops.size()] =
                std::ranges::max(journey.paths(words), {},
                                 [&](const Journey::Stop& stop) { return player.liking(stop.category); });
            const Round round = player.play(journey.nextRound(rules, words, {}, rng));
            guesses += round.guessCount();
            journey = journey.after(round);
        }
        for (Pick& pick : std::span(run.picks).subspan(firstPick)) {
            pick.finished = journey.finished();
            pick.points = journey.points();
        }
        run.finished.add(journey.finished() ? 100 : 0);
        run.stops.add(journey.stopsWon());
        run.points.add(journey.points());
        run.guesses.add(guesses);
    }
    return run;
}

struct Worth {
    Mean finishing; // This is relative to all perks taken at the same stop.
    Mean points;
    Mean best; // This is how often the perk was the best one offered.
};

std::map<std::string, Worth> worthOfPerks(const Run& run) {
    std::map<std::size_t, Worth> atStop;
    for (const Pick& pick : run.picks) {
        atStop[pick.stop].finishing.add(pick.finished ? 100 : 0);
        atStop[pick.stop].points.add(pick.points);
    }
    std::map<std::string, Worth> worth;
    // The two halves of the Journey are measured separately.
    std::array<std::map<std::string, Worth>, 2> byHalf;
    const auto halfOf = [&](const Pick& pick) -> auto& {
        return byHalf.at(pick.stop * 2 / journeyStops);
    };
    for (const Pick& pick : run.picks)
        for (Worth* of : {&worth[pick.taken], &halfOf(pick)[pick.taken]}) {
            of->finishing.add((pick.finished ? 100 : 0) - atStop[pick.stop].finishing.get());
            of->points.add(pick.points - atStop[pick.stop].points.get());
        }
    for (const Pick& pick : run.picks)
        for (const Mean Worth::*aim : {&Worth::finishing, &Worth::points}) {
            const std::string best = std::ranges::max(
                pick.offered, {}, [&](const std::string& name) { return (halfOf(pick)[name].*aim).get(); });
            for (const std::string& name : pick.offered)
                worth[name].best.add(name == best ? 100 : 0);
        }
    return worth;
}

} // namespace

void journeys() {
    constexpr int count = 10'000;
    test::World world;
    world.start();
    const JourneyRules rules = loadJourneyRules(Path(HANGMAN_RESOURCES) / "config" / "journey.json");
    const Lexicon library(world.data->library.words("en"));
    const Lexicon dictionary(world.data->library.dictionary());

    std::vector<std::future<Run>> playing;
    playing.reserve(skills.size());
    for (const Skill& skill : skills)
        playing.push_back(std::async(std::launch::async,
                                     [&] { return playJourneys(skill, count, rules, library, dictionary); }));
    std::vector<std::map<std::string, Worth>> worth;
    fmt::print("| player | finishes | words won | points | guesses |\n|---|---|---|---|---|\n");
    for (std::size_t i = 0; i < skills.size(); ++i) {
        const Run run = playing[i].get();
        fmt::print("| {} | {:.1f}% | {:.1f} | {:.0f} | {:.0f} |\n", skills.at(i).name, run.finished.get(),
                   run.stops.get(), run.points.get(), run.guesses.get());
        worth.push_back(worthOfPerks(run));
    }
    fmt::print("\n| perk | finishing | points | best of its offer |\n|---|---|---|---|\n");
    for (const Perk& perk : rules.perks) {
        const auto [weak, middling, strong] =
            std::tie(worth[0][perk.name], worth[1][perk.name], worth[2][perk.name]);
        fmt::print("| {} | {:+.0f} / {:+.0f} / {:+.0f} | {:+.0f} / {:+.0f} / {:+.0f} | {:.0f}% / {:.0f}% / "
                   "{:.0f}% |\n",
                   perk.title, weak.finishing.get(), middling.finishing.get(), strong.finishing.get(),
                   weak.points.get(), middling.points.get(), strong.points.get(), weak.best.get(),
                   middling.best.get(), strong.best.get());
    }
}

} // namespace hangman::bench
