// Defines a whole mode in one file, to show that a new mode needs no change in src/.
#include "storage/Json.hpp"
#include "support/Catch.hpp"
#include "support/Tester.hpp"

namespace hangman::test {
namespace {

// The ladder has three words, each longer than the last. A loss ends it.
class LadderMode final : public Mode {
public:
    explicit LadderMode(std::size_t climbed) : m_climbed(climbed) {}

    std::string_view name() const override { return "ladder"; }
    Traits traits() const override {
        return {Counts::ForThePlayer, Lasts::ManyRounds, OnSkip::Reveal, Follows::RulesOnly};
    }
    void save(Json& file) const override { file["climbed"] = m_climbed; }
    RoundLabels labels(const Deal& /*deal*/, const LabelContext& /*context*/) const override {
        const auto jump = [](const Deal& /*deal*/, const Dealer& dealer) {
            return LadderMode(rungs.size() - 1).dealRung(dealer);
        };
        return {.topic = verbatim("Ladder"),
                .scores = {{verbatim("Rungs"), static_cast<int>(m_climbed)}},
                .buttons = {{"jump", verbatim("Jump to the top"), jump}}};
    }
    SharedMode after(const Round& ended, const Records& /*records*/) const override {
        return std::make_shared<LadderMode>(m_climbed + (ended.status() == Status::Won ? 1 : 0));
    }
    NextStep next(const Deal& deal, const Dealer& dealer) const override {
        if (deal.round.status() == Status::Won && m_climbed < rungs.size())
            return dealRung(dealer);
        return Summary{verbatim("Ladder"), verbatim("You climbed " + std::to_string(m_climbed))};
    }

    Deal dealRung(const Dealer& dealer) const {
        return dealer.dealGivenWord("en", std::make_shared<LadderMode>(*this), dealer.rulesForGuessing(),
                                    {rungs.at(m_climbed)});
    }

private:
    static constexpr std::array rungs{"ant", "bear", "camel"};
    std::size_t m_climbed;
};

SharedMode readLadder(const Fields& file) {
    int climbed = 0;
    file.read("climbed", climbed, 0, 3);
    return std::make_shared<LadderMode>(climbed);
}

ModeEntry ladder() {
    return {[](const Deal& deal) { return deal.mode->name() == "ladder"; },
            [](const Dealer& dealer) { return LadderMode(0).dealRung(dealer); }};
}

} // namespace

TEST_CASE("A new mode is played, saved and resumed with no change to the game or its screens", "[modes]") {
    Tester t;
    t.modes.readers["ladder"] = readLadder;
    t.launch();
    t.game->enter(ladder());
    t.send();
    t.type("ant");
    t.playAgain();
    t.type("bx");

    t.launch();
    CHECK_THAT(t.screenText(), CONTAINS("Ladder") && CONTAINS("Rungs 1"));
    CHECK(t.round().position().pattern == U"b___");
    CHECK(t.round().lives() == 5);
    t.type("ear");
    t.playAgain();
    t.type("camel");
    t.playAgain();
    CHECK_THAT(t.screenText(), CONTAINS("You climbed 3"));
    CHECK(t.game->records().overall.wins == 3);
}

TEST_CASE("A new mode's button is in the header, and does what the mode says", "[modes]") {
    Tester t;
    t.launch();
    t.game->enter(ladder());
    t.send();
    t.click("Jump to the top");
    CHECK(t.round().secret().word == "camel");
    CHECK(t.sees("Rungs 2"));
}

TEST_CASE("A round in a mode that this release lacks waits untouched for one that has it", "[modes]") {
    World world;
    world.modes.readers["ladder"] = readLadder;
    world.start().enter(ladder());
    world.guess("a");

    world.modes = builtInModes();
    CHECK(world.start().deal().mode->name() == "solo");
    world.win();
    CHECK(world.notices().empty());

    world.modes.readers["ladder"] = readLadder;
    world.start().enter(ladder());
    CHECK(world.game->round().position().pattern == U"a__");
}

} // namespace hangman::test
