#include "coach/Review.hpp"
#include "core/Text.hpp"
#include "modes/Daily.hpp"
#include "modes/dodger/DodgerMode.hpp"
#include "modes/journey/JourneyMode.hpp"
#include "support/Catch.hpp"
#include "support/World.hpp"

#include <algorithm>

namespace hangman::test {
namespace {

void checkWordIsFrom(const WordList& words, const Game& game) {
    const Entry& secret = game.round().secret();
    CAPTURE(secret.word);
    CHECK(game.deal().language == words.language);
    const auto entry = std::ranges::find(words.entries, secret.word, &Entry::word);
    REQUIRE(entry != words.entries.end());
    if (!secret.clue.empty())
        CHECK(secret.clue == entry->clue);
}

std::vector<std::string> wholeLanguages() {
    std::vector<std::string> languages = menuLanguages();
    languages.insert(languages.end(), {"en-GB", "en-US"});
    return languages;
}

} // namespace

TEST_CASE("Every mode deals only words of the player's language", "[library]") {
    const std::string language = GENERATE(from_range(wholeLanguages()));
    CAPTURE(language);
    World world;
    world.systemLanguages = {language};
    Game& game = world.start();
    Library& library = world.data->library;
    const SharedList words =
        hasDictionary(language) ? library.withDictionary(language) : library.words(language);
    checkWordIsFrom(*words, game);
    world.win();

    game.enter(dailyWord(game.today(), game.today()));
    checkWordIsFrom(*words, game);
    CHECK(game.labels().hasPar == hasDictionary(language));
    world.win();
    CHECK(reviewRound(game.round(), *game.lexicon()).steps.empty() != hasDictionary(language));

    game.enter(againstTheDodger());
    if (!hasDictionary(language))
        CHECK(game.round().lives() >= 8);
    game.play(GiveUp{});
    checkWordIsFrom(*words, game);

    const JourneyRules rules = loadJourneyRules(Path(HANGMAN_RESOURCES) / "config" / "journey.json");
    game.enter(newJourney(rules));
    for (int stop = 1; stop < journeyStops; ++stop) {
        checkWordIsFrom(*words, game);
        world.win();
        game.enter(journeyOnward(rules, *journeyOf(game.deal())), Game::IfHalfPlayed::StartAgain);
    }
    game.play(GiveUp{});
    checkWordIsFrom(*words, game);
    CHECK(journeyOf(game.deal())->playedStops.size() == journeyStops);

    Choice choice = game.choice();
    choice.setSource(library.firstWords(language)->source);
    game.choose(choice);
    game.playOrdinaryRound();
    checkWordIsFrom(*library.firstWords(language), game);
}

TEST_CASE("Every built-in word can be won with its language's keys", "[library]") {
    Library library(Path(HANGMAN_RESOURCES) / "assets");
    std::vector<std::string> unwinnable;
    for (const std::string& language : wholeLanguages())
        for (const SharedList& list : {library.words(language), library.firstWords(language)})
            for (const Entry& entry : list->entries) {
                Round round({.lives = 100}, list->alphabet, entry);
                for (const char32_t key : library.languages().find(language)->keys)
                    round.play(GuessLetter{key});
                if (round.status() != Status::Won)
                    unwinnable.push_back(entry.word);
            }
    CAPTURE(unwinnable);
    CHECK(unwinnable.empty());
}

TEST_CASE("A daily word is asked for in one language while another's is waiting", "[library]") {
    World world;
    world.start({.daily = ""});
    const Game& game = world.start({.language = "pl", .daily = ""});
    CHECK(game.round().secret().word == world.data->library.dailyWord(world.now.date, "pl").word);
}

} // namespace hangman::test
