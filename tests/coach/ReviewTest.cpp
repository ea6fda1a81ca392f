#include "coach/Review.hpp"
#include "coach/SmallLexicons.hpp"
#include "coach/Solver.hpp"
#include "core/Catalog.hpp"
#include "core/Rng.hpp"
#include "core/Text.hpp"
#include "support/Catch.hpp"

namespace hangman::test {
namespace {

Review reviewOfLetters(const Entry& secret, std::string_view letters) {
    static Library library(Path(HANGMAN_RESOURCES) / "assets");
    static const Lexicon lexicon(library.withDictionary("en"));
    Round round({}, lexicon.list().alphabet, secret);
    for (const char32_t letter : text::decode(letters))
        round.play(GuessLetter{letter});
    return reviewRound(round, lexicon);
}

} // namespace

TEST_CASE("The review tells bad luck from a bad choice", "[coach]") {
    const Lexicon lexicon = lexiconOf({"bat", "cat", "hat", "dog"});
    Round round({.lives = 2}, latin, {"dog", "", ""});
    round.play(GuessLetter{U'a'});
    round.play(GuessLetter{U'q'});
    const Review review = reviewRound(round, lexicon);
    REQUIRE(review.steps.size() == 2);
    CHECK(review.steps[0].wordsBefore == 4);
    CHECK(review.steps[0].chance == 0.75);
    CHECK(review.steps[0].verdict == Verdict::BadLuck);
    CHECK(review.steps[1].wordsBefore == 1);
    CHECK(review.steps[1].coachLetter == "D");
    CHECK(review.steps[1].verdict == Verdict::BadChoice);
    CHECK(inEnglish(review.turningPointText) ==
          "Q was the turning point: it had a 0% chance, and D had 100%.");
    CHECK(inEnglish(review.coachText) == "The coach would have won with 1 miss, trying A D O G.");
    CHECK_THAT(inEnglish(review.sourceText), CONTAINS("list “Test”"));
}

TEST_CASE("A drill that went on after its word was found can be reviewed", "[coach]") {
    Round round({.kind = RuleKind::Drill, .lives = 4}, latin, {"ab", "", ""});
    for (const char32_t letter : {U'a', U'a', U'b', U'x'})
        round.play(GuessLetter{letter});
    const Review review = reviewRound(round, lexiconOf({"ab"}));
    CHECK(review.steps.size() == 3);
    CHECK_THAT(inEnglish(review.coachText), CONTAINS("won with no misses"));
}

TEST_CASE("The coach says so when it knows no word in the round's alphabet", "[coach]") {
    Round round({}, Alphabet(U"кот"), {"кот", "", ""});
    round.play(GuessWord{"кот"});
    const Review review = reviewRound(round, lexiconOf({"cat", "dog"}));
    CHECK_THAT(inEnglish(review.turningPointText), CONTAINS("knows no words in this alphabet"));
    CHECK(inEnglish(review.coachText).empty());
}

TEST_CASE("The coach leads with one tip, names the words that fitted, and knows a deduction from luck",
          "[coach]") {
    const Review deduced = reviewOfLetters({"zebra", "", "Animals"}, "eazbr");
    CHECK(deduced.steps.at(2).verdict == Verdict::Deduced);
    CHECK(deduced.shortlist.words.at(0).text == "zebra");
    CHECK(deduced.shortlist.words.at(0).inCategory);
    CHECK_FALSE(deduced.shortlist.words.back().inCategory);
    CHECK(reviewOfLetters({"zebra"}, "eazbr").steps.at(2).verdict == Verdict::Lucky);

    CHECK_THAT(inEnglish(reviewOfLetters({"penguin"}, "qxjkvw").tip), CONTAINS("Find a vowel first."));
    CHECK_THAT(inEnglish(reviewOfLetters({"clown"}, "aeiqjx").tip), !CONTAINS("vowel") && !CONTAINS("start"));
    CHECK_THAT(inEnglish(reviewOfLetters({"xylophone"}, "eonhlpyx").tip), CONTAINS("Be brave!"));
}

TEST_CASE("The coach says why when its letter was less likely than the player's", "[coach]") {
    const auto words = std::make_shared<WordList>(WordList{{}, "", "en", latin});
    Rng rng(3);
    int explained = 0;
    for (int list = 0; list < 60; ++list) {
        words->entries.assign(14, {});
        for (Entry& entry : words->entries)
            for (int place = 0; place < 3; ++place)
                entry.word += static_cast<char>('a' + rng.below(9));
        const Lexicon lexicon(words);
        Round round({.lives = 2}, words->alphabet, words->entries[0]);
        round.play(GuessLetter{
            bestLetter(spellingsOf(lexicon.fitting(round.position())), round.position(), Effort::Greedy)});
        const Review review = reviewRound(round, lexicon);
        CHECK(review.whyText.empty() == (review.steps[0].chance <= review.steps[0].coachChance));
        explained += review.whyText.empty() ? 0 : 1;
    }
    CHECK(explained > 0);
}

} // namespace hangman::test
