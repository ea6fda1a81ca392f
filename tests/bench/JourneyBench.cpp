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
    Mean finished;
    std::vector<Pick> picks;
};

struct Worth {
    Mean finishing; // This is relative to all perks taken at the same stop.
    Mean points;
    Mean best; // This is how often the perk was the best one offered.
};

using Worths = std::map<std::string, Worth>;

struct Setup {
    const JourneyRules& rules;
    const Lexicon& library;
    const Lexicon& dictionary;
};

// With no `worths`, perks are picked at random, so that a perk's results do not depend on who prefers it.
// Otherwise the best is picked as often as the player has insight.
Run playJourneys(const Setup& setup, const Skill& skill, const JourneyLevel& level, int count,
                 const Worths* worths) {
    const JourneyRules& rules = setup.rules;
    const Lexicon& library = setup.library;
    const WordList& words = library.list();
    Run run;
    Rng rng(1);
    for (int played = 0; played < count; ++played) {
        SimulatedPlayer player(skill, library, setup.dictionary, rng);
        Journey journey = Journey::plan(rules, level, words, rng);
        const std::size_t firstPick = run.picks.size();
        while (!journey.over()) {
            if (const std::vector<Perk> offers = journey.offers(rules); !offers.empty()) {
                const bool wise =
                    worths != nullptr && static_cast<double>(rng.below(100)) < 100 * skill.insight;
                journey.take(!wise ? offers[rng.below(offers.size())]
                                   : std::ranges::max(offers, {}, [&](const Perk& perk) {
                                         return worths->at(perk.name).finishing.get();
                                     }));
                Pick& pick =
                    run.picks.emplace_back(Pick{journey.playedStops.size(), {}, journey.perks.back().name});
                std::ranges::transform(offers, std::back_inserter(pick.offered), &Perk::name);
            }
            journey.stops[journey.playedStops.size()] =
                std::ranges::max(journey.paths(words), {},
                                 [&](const Journey::Stop& stop) { return player.liking(stop.category); });
            journey = journey.after(player.play(journey.nextRound(rules, words, {}, rng)));
        }
        for (Pick& pick : std::span(run.picks).subspan(firstPick)) {
            pick.finished = journey.finished();
            pick.points = journey.points();
        }
        run.finished.add(journey.finished() ? 100 : 0);
    }
    return run;
}

Worths worthOfPerks(const Run& run) {
    std::map<std::size_t, Worth> atStop;
    for (const Pick& pick : run.picks) {
        atStop[pick.stop].finishing.add(pick.finished ? 100 : 0);
        atStop[pick.stop].points.add(pick.points);
    }
    Worths worth;
    // The two halves of the Journey are measured separately.
    std::array<Worths, 2> byHalf;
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
    constexpr int atRandom = 10'000;
    constexpr int atEachLevel = 3000;
    test::World world;
    world.start();
    const JourneyRules rules = loadJourneyRules(Path(HANGMAN_RESOURCES) / "config" / "journey.json");
    const Lexicon library(world.data->library.words("en"));
    const Lexicon dictionary(world.data->library.withDictionary("en"));
    const Setup setup{rules, library, dictionary};
    const Run learning = playJourneys(setup, skills[1], rules.levels.front(), atRandom, nullptr);
    const Worths worths = worthOfPerks(learning);
    fmt::print("With perks taken at random, the middling player finishes {:.1f}% at level 1.\n\n",
               learning.finished.get());
    fmt::print("| perk | finishing | points | best of its offer |\n|---|---|---|---|\n");
    for (const Perk& perk : rules.perks) {
        const Worth& worth = worths.at(perk.name);
        fmt::print("| {} | {:+.0f} | {:+.0f} | {:.0f}% |\n", perk.title, worth.finishing.get(),
                   worth.points.get(), worth.best.get());
    }
    fmt::print("\n| level | weak | middling | strong |\n|---|---|---|---|\n");
    for (const JourneyLevel& level : rules.levels) {
        std::vector<std::future<Run>> playing;
        playing.reserve(skills.size());
        for (const Skill& skill : skills)
            playing.push_back(std::async(
                std::launch::async, [&] { return playJourneys(setup, skill, level, atEachLevel, &worths); }));
        fmt::print("| {} {} |", level.number, level.title);
        for (std::future<Run>& run : playing)
            fmt::print(" {:.1f}% |", run.get().finished.get());
        fmt::print("\n");
    }
}

} // namespace hangman::bench
