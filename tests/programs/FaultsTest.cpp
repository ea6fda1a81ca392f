#include "core/Error.hpp"
#include "core/Text.hpp"
#include "modes/journey/JourneyMode.hpp"
#include "programs/DiskFaults.hpp"
#include "school/Bin.hpp"
#include "school/Homework.hpp"
#include "school/MarkBook.hpp"
#include "support/Catch.hpp"
#include "support/OldWeeks.hpp"
#include "support/Steps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sys/wait.h>
#include <unistd.h>
#include <utility>

namespace hangman::test {
namespace {

// A step is one action by a player, which must be saved completely or not at all.
using Step = std::function<void(Tester&)>;

// Some steps make several files, so a kill may leave them part done. Doing one again must then finish it.
enum class AfterKill { WholeOrNothing, DoAgain };

struct Scenario {
    Step prepare; // This runs with no faults, and may be empty.
    std::vector<Step> steps;
    AfterKill afterKill = AfterKill::WholeOrNothing;
};

// Calls the game without a screen. An Error is recorded as a failure, as a screen would do.
Step directly(Step work) {
    return [work = std::move(work)](Tester& t) {
        try {
            work(t);
        } catch (const Error& error) {
            t.frame.failures.emplace_back(error.what());
        }
        t.send();
    };
}

Step clicks(const std::vector<std::string>& labels) {
    return [labels](Tester& t) {
        for (const std::string& label : labels)
            t.click(label);
    };
}

void miss(Tester& t) {
    t.type("q");
}

void goOn(Tester& t) {
    t.playAgain();
}

void makeOak(Tester& t) {
    enrol(t.data->classes, "Oak", {"Ada", "Bo"},
          {{0, t.data->roster.named("Ada")}, {1, t.data->roster.named("Bo")}});
}

void setTest(Tester& t) {
    makeOak(t);
    assign(*t.data, "Oak", *t.data->ownLists.named("Week 1"), Assignment::Kind::Test);
}

Assignment theTest(Tester& t) {
    return t.data->classes.named("Oak").value().assignments.at(0);
}

std::string idOfOak(Tester& t) {
    return t.data->classes.named("Oak").value().id;
}

void deleteOak(Tester& t) {
    t.data->classes.remove(idOfOak(t));
}

void deleteWeek1(Tester& t) {
    t.data->ownLists.remove(t.data->ownLists.named("Week 1")->source);
}

void resetAdasRecords(Tester& t) {
    t.game->profile().recordKeeper.reset(t.game->today());
}

void fillTheBin(Tester& t) {
    makeOak(t);
    deleteOak(t);
    deleteWeek1(t);
    resetAdasRecords(t);
    t.data->roster.remove(t.data->roster.named("Bo"));
}

Step putsBack(Bin::Item::Kind kind) {
    return directly([kind](Tester& t) {
        const Bin& bin = t.data->bin;
        for (const Bin::Item& item : bin.items())
            if (item.kind == kind)
                bin.restore(item);
    });
}

// Sets up a list of three words of one length, and two players who have each won once.
void setUp(Tester& t, const Scenario& scenario) {
    for (const char* name : {"Bo", "Ada"}) {
        t.start({.player = name});
        t.win();
    }
    importList(*t.data, "Week 1", "ant\nbee\ncat");
    t.players().switchTo(t.game->player());
    if (scenario.prepare)
        scenario.prepare(t);
    t.launch();
}

std::string classesAndBin(Tester& t) {
    std::string kept;
    for (const SchoolClass& one : t.data->classes.all()) {
        kept += fmt::format("{} has {} pupils\n", one.name, t.data->classes.pupilsOf(one).size());
        MarkBook book(t.data->classes, one);
        for (const Assignment& set : one.assignments)
            for (const Player& pupil : book.pupilsOn(set))
                kept += fmt::format("{} has {} of {} on {}\n", pupil.name, book.markOf(pupil, set).won,
                                    book.markOf(pupil, set).played, set.words.at(0).word);
    }
    const std::array kinds{"a player", "a list", "a class", "records"};
    for (const Bin::Item& item : t.data->bin.items())
        kept += fmt::format("The bin holds {}\n", kinds.at(static_cast<std::size_t>(item.kind)));
    return kept;
}

std::string progressOfMode(const Deal& deal) {
    if (const Journey* journey = journeyOf(deal))
        return fmt::format("{} stops, {} perks", journey->playedStops.size(), journey->perks.size());
    return fmt::format("{} done", seriesOf(deal).results.size());
}

// Describes all that a new run finds, except what depends on which word was dealt.
std::string whatIsKept(Tester& t) {
    t.app.reset();
    t.start();
    std::string kept = t.notices();
    // A kill can leave half a line in the log, which is reported. The result is still in the round's own
    // file.
    if (kept.starts_with("rounds.jsonl is damaged: 1 line") && std::ranges::count(kept, '\n') == 1)
        kept.clear();
    for (const SharedList& list : t.data->ownLists.lists())
        kept += fmt::format("{} has {} words\n", list->name, list->entries.size());
    kept += classesAndBin(t);
    for (const Player& player : t.data->roster.players()) {
        t.start({.player = player.name});
        const std::vector<Result> history = t.game->profile().history();
        const Tally tally = t.game->records().overall;
        if (!player.name.empty() || !history.empty())
            kept += fmt::format("{}: {} logged, {} won, {} lost\n", inEnglish(player.shownName()),
                                history.size(), tally.wins, tally.losses);
        t.game->playOrdinaryRound();
        t.game.reset();
        std::set<std::string> waiting;
        WaitingRounds(t.data->store, t.data->modes, t.data->roster.folderOf(player) / "unfinished")
            .peek([&](const Deal& deal) {
                if (deal.mode->halfPlayed(deal.round)) {
                    waiting.insert(fmt::format("{} waiting: {} moves, {}\n",
                                               deal.round.over() ? "result" : "round",
                                               deal.round.turns().size(), progressOfMode(deal)));
                    kept += "+";
                }
                return false;
            });
        kept += text::join({waiting.begin(), waiting.end()}, "");
    }
    return kept;
}

struct Reference {
    std::vector<std::string> kept; // This holds the saved state before the first step and after each step.
    std::vector<int> changes;      // This holds the number of disk changes at the same points.
};

Reference playWithNoFault(const Scenario& scenario) {
    Reference reference;
    for (std::size_t count = 0; count <= scenario.steps.size(); ++count) {
        Tester t;
        setUp(t, scenario);
        diskFaults() = {};
        for (std::size_t i = 0; i < count; ++i)
            scenario.steps[i](t);
        reference.changes.push_back(diskFaults().changes);
        reference.kept.push_back(whatIsKept(t));
    }
    return reference;
}

std::string keptAfterKill(const Scenario& scenario, int change) {
    Tester t;
    setUp(t, scenario);
    const pid_t child = fork();
    if (child == 0) {
        diskFaults() = {DiskFaults::Kind::Kill, change};
        for (const Step& step : scenario.steps)
            step(t);
        std::_Exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    REQUIRE(WEXITSTATUS(status) == DiskFaults::killedExitCode);
    if (scenario.afterKill == AfterKill::DoAgain) {
        t.launch();
        for (const Step& step : scenario.steps)
            step(t);
    }
    return whatIsKept(t);
}

// A step that is refused, with a message, is done again once the disk works.
std::string keptAfterFailure(const Scenario& scenario, DiskFaults faults) {
    Tester t;
    setUp(t, scenario);
    diskFaults() = faults;
    for (const Step& step : scenario.steps) {
        step(t);
        const bool refused = !std::exchange(t.frame.failures, {}).empty();
        if (!t.data->store.allSaved())
            CHECK_THAT(t.screenText(), CONTAINS("Not saving"));
        while (t.find("OK") != nullptr)
            t.click("OK");
        if (refused) {
            diskFaults() = {};
            step(t);
        }
    }
    diskFaults() = {};
    t.pass(3);
    CHECK(t.data->store.allSaved());
    CHECK_THAT(t.screenText(), !CONTAINS("Not saving"));
    return whatIsKept(t);
}

void checkScenario(const Scenario& scenario) {
    const Reference reference = playWithNoFault(scenario);
    REQUIRE(reference.kept.front() != reference.kept.back());
    fmt::print("{} changes to the disk\n", reference.changes.back());
    for (int change = 1; change <= reference.changes.back(); ++change) {
        const auto after = static_cast<std::size_t>(std::ranges::lower_bound(reference.changes, change) -
                                                    reference.changes.begin());
        INFO("change " << change << ", in step " << after);
        if (scenario.afterKill == AfterKill::DoAgain)
            CHECK(keptAfterKill(scenario, change) == reference.kept.back());
        else
            CHECK_THAT(keptAfterKill(scenario, change), Catch::Matchers::Equals(reference.kept[after - 1]) ||
                                                            Catch::Matchers::Equals(reference.kept[after]));
        CHECK(keptAfterFailure(scenario, {DiskFaults::Kind::FailOne, change}) == reference.kept.back());
        CHECK(keptAfterFailure(scenario, {DiskFaults::Kind::FailFromThenOn, change}) ==
              reference.kept.back());
    }
}

void checkEveryChange(const std::vector<Step>& steps) {
    checkScenario({.steps = steps});
}

// This is for work that changes the whole folder, and so runs with no game open.
void checkEachChangeOf(const std::function<void(World&)>& prepare, const std::function<void(World&)>& work,
                       const std::function<std::string(World&)>& kept, const std::set<std::string>& allowed) {
    const auto workUnder = [&](World& world, DiskFaults faults) {
        diskFaults() = faults;
        try {
            work(world);
        } catch (const FileError&) {
            REQUIRE(faults.kind != DiskFaults::Kind::None);
        }
        return std::exchange(diskFaults(), {}).changes;
    };
    World clean;
    prepare(clean);
    const int changes = workUnder(clean, {});
    REQUIRE(changes > 5);
    for (int change = 1; change <= changes; ++change)
        for (const auto kind :
             {DiskFaults::Kind::Kill, DiskFaults::Kind::FailOne, DiskFaults::Kind::FailFromThenOn}) {
            World world;
            prepare(world);
            if (const pid_t child = fork(); child == 0) {
                workUnder(world, {kind, change});
                std::_Exit(0);
            } else {
                waitpid(child, nullptr, 0);
            }
            const std::string found = kept(world);
            INFO("change " << change << ", fault " << static_cast<int>(kind) << ": " << found);
            CHECK(allowed.contains(found));
        }
}

} // namespace

TEST_CASE("No fault in the saving of a round loses or doubles anything", "[faults]") {
    checkEveryChange({miss, solveByGuessWord, goOn, miss, clicks({"New word", "Restart (Z)"}), miss});
}

TEST_CASE("No fault in the saving of a play-through loses or doubles anything", "[faults]") {
    const Step giveUp = [](Tester& t) {
        t.game->play(GiveUp{});
        t.send();
    };
    checkEveryChange({miss, clicks({"Menu", "Lists and classes", "Play all words"}), miss, solveByGuessWord,
                      goOn, miss, giveUp, goOn, solveByGuessWord, goOn,
                      clicks({"Try the missed words again"}), miss, solveByGuessWord});
}

TEST_CASE("No fault in the saving of a team game loses or doubles anything", "[faults]") {
    checkEveryChange({clicks({"Menu", "Lists and classes", "Play in teams", "3", "Start the game"}), miss,
                      solveByGuessWord, goOn, solveByGuessWord, goOn, miss});
}

TEST_CASE("No fault in the saving of an edit loses or doubles a list", "[faults]") {
    const Step typeAWord = [](Tester& t) {
        t.type("dog\n");
        t.pass(2);
    };
    checkEveryChange({clicks({"Menu", "Lists and classes", "Edit"}), typeAWord, clicks({"Save"})});
}

TEST_CASE("No fault in a deletion leaves part of a player", "[faults]") {
    // The first card is the guest's, and its button is disabled.
    const std::size_t card = GENERATE(0, 1);
    const Step deleteOne = [card](Tester& t) {
        t.click("Delete", card);
        t.click("Delete");
    };
    checkEveryChange({clicks({"Menu", "Players"}), deleteOne});
}

TEST_CASE("No fault in the reading of a register loses or doubles a pupil", "[faults]") {
    const Step add = directly([](Tester& t) {
        enrol(t.data->classes, "Oak", {"Ada", "Cy", "Cy"}, {{0, t.data->roster.named("Ada")}});
    });
    checkScenario({.steps = {add}, .afterKill = AfterKill::DoAgain});
}

TEST_CASE("No fault in a change to a class leaves part of it", "[faults]") {
    const Step setWeek = directly([](Tester& t) {
        assign(*t.data, "Oak", *t.data->ownLists.named("Week 1"), Assignment::Kind::Practice);
    });
    const Step takeOutBo =
        directly([](Tester& t) { t.data->classes.takeOut(idOfOak(t), t.data->roster.named("Bo")); });
    checkScenario({.prepare = makeOak, .steps = {setWeek, takeOutBo}});
}

TEST_CASE("No fault in the collecting of homework loses or doubles a result", "[faults]") {
    const Step handIn = [](Tester& t) {
        const SharedList list = t.data->ownLists.named("Week 1");
        std::vector<Result> results;
        for (const char* word : {"ant", "bee"})
            results.push_back({.id = std::string("home-") + word,
                               .ended = t.now,
                               .source = list->source,
                               .word = word,
                               .won = true,
                               .guesses = 1});
        t.folder.write("Bo.hangman", textOfHandIn(t.data->roster.named("Bo"), *list, results));
    };
    const Step collect = directly([](Tester& t) {
        const HandInCollector::Outcome outcome = t.data->handIns.collect(t.folder / "Bo.hangman").at(0);
        if (outcome.kind == HandInCollector::Outcome::Kind::Refused)
            throw Error(outcome.text);
    });
    checkScenario({.prepare = handIn, .steps = {collect}, .afterKill = AfterKill::DoAgain});
}

TEST_CASE("No fault in a test loses or doubles an answer or a ruling", "[marks]") {
    const auto answers = [](std::size_t place, const char* typed) {
        return directly(
            [=](Tester& t) { t.data->classes.attempts.answer(t.game->player(), theTest(t), place, typed); });
    };
    const Step rule = directly([](Tester& t) {
        t.data->classes.attempts.rule(t.game->player(), theTest(t), {true, true, false});
    });
    const Step allowAnother =
        directly([](Tester& t) { t.data->classes.attempts.allowAnother(t.game->player(), theTest(t)); });
    checkScenario({.prepare = setTest,
                   .steps = {answers(0, "ant"), answers(1, "be"), rule, allowAnother, answers(0, "x")}});
}

TEST_CASE("No fault in the moving of a hand-in loses or doubles its mark", "[marks]") {
    const Step fileUnderAda = [](Tester& t) {
        setTest(t);
        World home;
        home.start({.player = "Ada"});
        answer(*home.data, home.game->player(), theTest(t), {"ant", "be", "cat"});
        t.data->handIns.collect(t.folder.write(
            "in.hangman", textOfHandIn(home.game->player(), theTest(t), {}, home.data->classes.attempts)));
    };
    const Step moveToBo = directly([](Tester& t) {
        t.data->handIns.fileUnder(t.data->roster.named("Bo"),
                                  t.data->handIns.inspect(t.folder / "in.hangman"));
    });
    checkScenario({.prepare = fileUnderAda, .steps = {moveToBo}, .afterKill = AfterKill::DoAgain});
}

TEST_CASE("No fault in an erasure keeps it from being finished", "[marks]") {
    const Step eraseBo = directly([](Tester& t) {
        if (const auto bo = t.data->roster.find("Bo"))
            t.data->bin.erasePlayer(*bo);
        t.data->bin.empty();
    });
    checkScenario({.prepare = setTest, .steps = {eraseBo}, .afterKill = AfterKill::DoAgain});
}

TEST_CASE("No fault in the upgrade of a class loses a week or a mark", "[marks]") {
    const auto open = [](World& world) { const GameData data(world.environment()); };
    const auto marks = [](World& world) {
        GameData data(world.environment());
        std::string all = data.roster.find("Ada").value().isPupil() ? "A pupil" : "A player";
        for (const SchoolClass& one : data.classes.all())
            for (const Assignment& week : one.assignments)
                all += ", " + markOf(data, "Ada", week);
        return all;
    };
    checkEachChangeOf(writeOldWeeks, open, marks, {"A pupil, 1 of 2, 1 of 3"});
}

TEST_CASE("No fault in a restore leaves a mix of the old and the new", "[marks]") {
    const auto prepare = [](World& world) {
        GameData data(world.environment());
        enrol(data.classes, "Oak", {"Ada"});
        world.folder.write("backup", data.backups.textOfBackup());
        data.bin.eraseClass(data.classes.all().at(0));
        enrol(data.classes, "Elm", {"Bo"});
    };
    const auto restore = [](World& world) {
        GameData(world.environment()).backups.restore(world.folder / "backup", world.now.date);
    };
    const auto names = [](World& world) {
        GameData data(world.environment());
        std::string all;
        for (const SchoolClass& one : data.classes.all())
            all += one.name + ' ';
        for (const Player& player : data.roster.players())
            all += player.name + ' ';
        return all + (listFolder(world.folder / "data" / "replaced", backupExtension).empty() ? "alone"
                                                                                              : "backed up");
    };
    checkEachChangeOf(prepare, restore, names, {"Elm Bo alone", "Elm Bo backed up", "Oak Ada backed up"});
}

TEST_CASE("No fault on the way to the bin loses a class, a list or records", "[faults]") {
    checkScenario({.prepare = makeOak,
                   .steps = {directly(deleteOak), directly(deleteWeek1), directly(resetAdasRecords)}});
}

TEST_CASE("No fault on the way back from the bin loses anything, or gives two one name", "[faults]") {
    using Kind = Bin::Item::Kind;
    const Step takeTheirNames = [](Tester& t) {
        fillTheBin(t);
        makeOak(t);
    };
    checkScenario({.prepare = takeTheirNames,
                   .steps = {putsBack(Kind::Player), putsBack(Kind::Class), putsBack(Kind::List)}});
    checkScenario(
        {.prepare = resetAdasRecords, .steps = {putsBack(Kind::Records)}, .afterKill = AfterKill::DoAgain});
}

TEST_CASE("No fault in the emptying of the bin keeps it from being emptied", "[faults]") {
    const Step emptyIt = directly([](Tester& t) { t.data->bin.empty(); });
    checkScenario({.prepare = fillTheBin, .steps = {emptyIt}, .afterKill = AfterKill::DoAgain});
}

TEST_CASE("No fault in the saving of a Journey loses or doubles a stop or a perk", "[faults]") {
    const JourneyRules rules = loadJourneyRules(Path(HANGMAN_RESOURCES) / "config" / "journey.json");
    const Step setOut =
        directly([&](Tester& t) { t.game->enter(newJourney(rules), Game::IfHalfPlayed::StartAgain); });
    const Step takeAPerk = directly([&](Tester& t) {
        Journey journey = *journeyOf(t.game->deal());
        journey.perks.push_back(journey.offers(rules).at(0));
        t.game->enter(journeyOnward(rules, journey), Game::IfHalfPlayed::StartAgain);
    });
    checkEveryChange({setOut, miss, solveByGuessWord, takeAPerk});
}

} // namespace hangman::test
