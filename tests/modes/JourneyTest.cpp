#include "coach/Dodging.hpp"
#include "core/Text.hpp"
#include "game/DealJson.hpp"
#include "modes/journey/JourneyMode.hpp"
#include "support/Catch.hpp"
#include "support/World.hpp"

#include <algorithm>

namespace hangman::test {
namespace {

const JourneyRules& journeyRules() {
    static const JourneyRules rules = loadJourneyRules(Path(HANGMAN_RESOURCES) / "config" / "journey.json");
    return rules;
}

const WordList& journeyWords() {
    static Library library(Path(HANGMAN_RESOURCES) / "assets");
    return *library.words("en");
}

Journey journeyWith(const std::string& perk, std::size_t stopsWon = 1) {
    Rng rng(1);
    Journey journey = Journey::plan(journeyRules(), journeyRules().levels.front(), journeyWords(), rng);
    journey.playedStops.resize(stopsWon, {"", 1});
    journey.take(*std::ranges::find(journeyRules().perks, perk, &Perk::name));
    return journey;
}

// Returns the Journey's next round, dealt from a list of only this word.
Round roundOn(const Journey& journey, const std::string& word) {
    Rng rng(1);
    return journey.nextRound(journeyRules(),
                             {{},
                              "",
                              "en",
                              journeyWords().alphabet,
                              {{word, "A clue", journey.stops[journey.playedStops.size()].category}}},
                             {}, rng);
}

int livesLostTo(const std::string& perk, const std::vector<std::string>& guesses) {
    Round round = roundOn(journeyWith(perk), "rabbits");
    for (const std::string& guess : guesses)
        round.play(guess.size() == 1 ? Move(GuessLetter{static_cast<char32_t>(guess[0])})
                                     : Move(GuessWord{guess}));
    return round.livesLost();
}

void winWordByLetters(Game& game) {
    while (!game.round().over())
        game.play(
            GuessLetter{game.round().spelling()[game.round().position().pattern.find(Position::hidden)]});
}

} // namespace

TEST_CASE("Each perk does what it says") {
    CHECK(journeyRules().perks.size() >= 12);
    CHECK(text::encode(roundOn(journeyWith("lantern"), "rabbits").position().pattern) == "r______");
    // These two are in no perk now, but may be in a waiting Journey or a school's own.
    for (const auto& [light, pattern] :
         {std::pair{Perk::Light::LastLetter, "______s"}, {Perk::Light::Repeated, "__bb___"}}) {
        Journey lit = journeyWith("lantern");
        lit.perks[0].lights = light;
        CHECK(text::encode(roundOn(lit, "rabbits").position().pattern) == pattern);
    }
    CHECK(text::encode(roundOn(journeyWith("lantern"), "papa").position().pattern) == "____");
    const Round swept = roundOn(journeyWith("broom"), "rabbits");
    CHECK(std::ssize(swept.position().missed) == journeyWith("broom").perks[0].sweeps);
    CHECK(swept.livesLost() == 0);
    CHECK(swept.untouched());

    CHECK(livesLostTo("shield", {"x", "e", "o"}) == 2);

    CHECK(livesLostTo("clover", {"a", "x", "b", "r", "y", "q"}) == 2);
    CHECK(livesLostTo("boomerang", {"x", "rabbles", "raffles"}) == 2);

    Round owled = roundOn(journeyWith("owl"), "rabbits");
    for (int miss = 0; miss < owled.rules().perkEffects.clueAfterMisses; ++miss) {
        CHECK_FALSE(owled.clueShown());
        owled.play(GuessLetter{U"cdefgh"[miss]});
    }
    CHECK(owled.clueShown());
    CHECK_FALSE(owled.helped());

    CHECK(journeyWith("daring").prizeFor({4, 4, false}).points > 0);
    CHECK(journeyWith("daring").prizeFor({0, 2, false}).points == 0);
    CHECK(journeyWith("picnic").lives > journeyRules().lives);
    CHECK(journeyWith("crown").lives < journeyRules().lives);
    CHECK(journeyWith("campfire").prizeFor({1, 0, false}).lives > 0);
    CHECK(journeyWith("campfire").prizeFor({2, 5, false}).lives == 0);
    CHECK(journeyWith("crown").prizeFor({5, 0, false}).timesPoints == 2);
    CHECK(journeyWith("crown").prizeFor({0, 0, true}).timesPoints == 1);
    CHECK(journeyWith("compass").paths(journeyWords()).size() == 3);
    CHECK(journeyWith("compass", 7).paths(journeyWords()).size() == 1);
    Rng rng(2);
    CHECK(journeyWith("giraffe", 6).nextRound(journeyRules(), journeyWords(), {}, rng).letterCount() >= 6);

    Round stuck = journeyWith("honey", 7).nextRound(journeyRules(), journeyWords(), {}, rng);
    const Lexicon lexicon(std::make_shared<const WordList>(journeyWords()));
    CHECK(hidingPlacesOf(stuck, lexicon).size() > 100);
    for (int guess = 0; guess < stuck.rules().perkEffects.guessesDodged; ++guess)
        stuck.play(GuessLetter{U"qxj"[guess]});
    CHECK(hidingPlacesOf(stuck, lexicon).size() == 1);
}

TEST_CASE("No offer repeats the last, and the Dodger is worth the most, at every level") {
    checkProperty(
        [] {
            Rng rng(static_cast<std::uint64_t>(anyFrom(0, 100'000)));
            const JourneyLevel level = anyOf(journeyRules().levels);
            Journey journey = Journey::plan(journeyRules(), level, journeyWords(), rng);
            std::vector<Perk> last;
            while (!journey.over()) {
                Round round = journey.nextRound(journeyRules(), journeyWords(), {}, rng);
                const bool dodger = round.rules().kind == RuleKind::Dodger;
                const int stop = journey.stopsWon() + 1;
                RC_ASSERT(dodger == (stop == journeyStops || stop == level.secondDodger));
                RC_ASSERT(round.secret().category.empty() == (dodger || level.hidesCategory));
                round.play(GuessWord{round.secret().word});
                journey = journey.after(round);
                const std::vector<Perk> offers = journey.offers(journeyRules());
                RC_ASSERT(std::ssize(offers) <= level.offers);
                RC_ASSERT(journey.over() || !offers.empty());
                for (const Perk& perk : offers)
                    RC_ASSERT(std::ranges::count(last, perk.name, &Perk::name) == 0);
                if (!offers.empty())
                    journey.take(anyOf(last = offers));
            }
            RC_ASSERT(
                journey
                    .stops[static_cast<std::size_t>(
                        std::ranges::max_element(journey.playedStops, {}, &Journey::PlayedStop::points) -
                        journey.playedStops.begin())]
                    .isDodgers() ||
                journey.prizeFor({}).timesPoints > 1);
        },
        40);
}

TEST_CASE("A Journey that is open in one window cannot be begun again in another") {
    World world;
    Game& game = world.start();
    const ModeEntry entry =
        GENERATE(true, false) ? newJourney(journeyRules()) : journeyOfDay(journeyRules(), game.today());
    game.enter(entry);
    world.guess(lettersNotIn(game.round()).substr(0, 1));
    const std::string id = game.deal().id;

    GameData otherData(world.environment());
    Game other = newGame(otherData, {});
    other.start();
    CHECK_THROWS_WITH(other.enter(entry), CONTAINS("another window"));
    game.playOrdinaryRound();
    other.enter(entry);
    CHECK(other.deal().id == id);
}

TEST_CASE("Today's Journey is the same whatever is picked or in the album, and has one try") {
    const auto wordsAndOffers = [](std::size_t pick, const Cards& cards) {
        Rng rng(pick);
        Journey journey = Journey::planDay(journeyRules(), day("2027-01-04"), journeyWords());
        std::vector<std::string> seen;
        while (!journey.over()) {
            Round round = journey.nextRound(journeyRules(), journeyWords(), cards, rng);
            seen.push_back(round.secret().word);
            round.play(GuessWord{round.secret().word});
            journey = journey.after(round);
            Journey emptyHanded = journey;
            emptyHanded.perks.clear();
            std::ranges::transform(emptyHanded.offers(journeyRules()), std::back_inserter(seen), &Perk::name);
            if (const std::vector<Perk> offers = journey.offers(journeyRules()); !offers.empty())
                journey.take(offers[pick % offers.size()]);
        }
        return seen;
    };
    const std::vector<std::string> first = wordsAndOffers(0, {});
    CHECK(wordsAndOffers(1, {{first.front(), 3}}) == first);

    World world;
    Game& game = world.start();
    game.enter(newJourney(journeyRules()));
    world.win();
    game.enter(journeyOfDay(journeyRules(), game.today()));
    world.lose();
    CHECK(game.records().winnings.journeys.day.shareText() ==
          "Hangman 🗺️ " + isoDate(game.today()) + " 0/8 · 0\n⬛");
    CHECK_THROWS_WITH(game.enter(journeyOfDay(journeyRules(), game.today()), Game::IfHalfPlayed::StartAgain),
                      CONTAINS("already played"));
    CHECK(game.halfPlayed(levelJourney()));
    CHECK(world.start().records().winnings.journeys.hasTried(world.game->today()));
}

TEST_CASE("Lives come back only up to the most that the Journey allows") {
    Journey journey = journeyWith("campfire");
    journey.lives = journey.mostLives - 1;
    Round round = roundOn(journey, "rabbits");
    round.play(GuessWord{"rabbits"});
    CHECK(journey.after(round).lives == journey.mostLives);
}

TEST_CASE("On a Journey the clue costs lives, but never the last") {
    Journey journey = journeyWith("crown");
    Round round = roundOn(journey, "rabbits");
    round.play(TakeHint{});
    CHECK(round.livesLost() == journeyRules().clueCost);
    journey.lives = journeyRules().clueCost;
    CHECK(roundOn(journey, "rabbits").judge(TakeHint{}) == Outcome::HintTakesLastLife);
}

TEST_CASE("A Journey in any language can be left after every step, and keeps records of its own",
          "[thorough]") {
    const std::string language = GENERATE("en", "es", "fr", "de");
    World world;
    world.start({.language = language}).enter(newJourney(journeyRules()));
    std::set<std::string> categories;
    for (int stop = 1; stop <= journeyStops; ++stop) {
        const int lives = journeyOf(world.game->deal())->lives;
        CHECK(world.game->round().lives() == lives);
        CHECK(world.game->round().rules().kind ==
              (stop == journeyStops ? RuleKind::Dodger : RuleKind::Standard));
        categories.insert(world.game->round().secret().category);
        const Json dealt = dealJson(world.game->deal());
        CHECK(dealJson(world.start({.seed = stop}).deal()) == dealt);

        winWordByLetters(*world.game);
        REQUIRE(world.game->round().status() == Status::Won);
        Journey journey = *journeyOf(world.start({.seed = stop}).deal());
        CHECK(journey.stopsWon() == stop);
        CHECK(std::holds_alternative<ToModeScreen>(world.game->next()));
        const std::vector<Perk> offers = journey.offers(journeyRules());
        REQUIRE(offers.empty() == (stop == journeyStops));
        if (offers.empty())
            continue;
        journey.take(offers.back());
        world.game->enter(journeyOnward(journeyRules(), journey), Game::IfHalfPlayed::StartAgain);
    }
    const Records& records = world.game->records();
    CHECK(categories.size() == journeyStops);
    const int points = journeyOf(world.game->deal())->points();
    CHECK(records.winnings.journeys == JourneyRecords{1, 1, journeyStops, points, {{1, {1, points}}}});
    CHECK(records.winnings.journeys.isOpen(2));
    CHECK_FALSE(records.winnings.journeys.isOpen(3));
    CHECK(records.winnings.cardsIn({.language = language}).size() == journeyStops);
    CHECK(records.overall == Tally{});
    CHECK(records.rounds == journeyStops);
}

TEST_CASE("When the lives are gone the Journey ends, and its summary gives no word away") {
    World world;
    Game& game = world.start();
    game.enter(newJourney(journeyRules()));
    world.guess(lettersNotIn(game.round()).substr(0, 2));
    game.next();
    const Journey& journey = *journeyOf(game.deal());
    CHECK(journey.over());
    CHECK(journey.offers(journeyRules()).empty());
    CHECK(journey.shareText() == "Hangman 🗺️ 0/8 · 0\n" + journey.stops[0].icon + "✗");
    CHECK(game.records().winnings.journeys == JourneyRecords{1, 0, 0, 0, {{1, {}}}});
    game.playOrdinaryRound();
    CHECK_FALSE(game.halfPlayed(levelJourney()));
}

} // namespace hangman::test
