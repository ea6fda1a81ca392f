#include "coach/Dodging.hpp"
#include "coach/Review.hpp"
#include "coach/SmallLexicons.hpp"
#include "core/Rng.hpp"
#include "core/Text.hpp"
#include "support/Catch.hpp"
#include "support/World.hpp"

#include <algorithm>

namespace hangman::test {

namespace {

// Tries every move on the real round.
bool canBeWon(const Round& round, const Lexicon& lexicon, const std::set<std::string>& words) {
    std::vector<Move> moves;
    for (const char32_t key : std::u32string_view(U"abcdefg"))
        moves.emplace_back(GuessLetter{key});
    for (const std::string& word : words)
        moves.emplace_back(GuessWord{word});
    return round.status() == Status::Won || std::ranges::any_of(moves, [&](const Move& move) {
               Round next = dodge(round, move, lexicon);
               return !isRefusal(next.play(move)) && canBeWon(next, lexicon, words);
           });
}

} // namespace

TEST_CASE("The Dodger says that it cannot be beaten exactly when no moves can win", "[coach]") {
    int claims = 0;
    checkProperty(
        [&] {
            const std::set<std::string> words = anyWords(3);
            const Lexicon lexicon = lexiconOf(words);
            const Round round({.kind = RuleKind::Dodger, .lives = anyFrom(1, 2)}, latin, {*words.begin()});
            RC_ASSERT(cannotBeBeaten(round, lexicon) != canBeWon(round, lexicon, words));
            claims += cannotBeBeaten(round, lexicon) ? 1 : 0;
        },
        60);
    CHECK(claims > 10);
}

TEST_CASE("The Dodger never contradicts itself, through word guesses and restarts", "[coach][thorough]") {
    checkProperty(
        [] {
            World world;
            const std::set<std::string> words = anyWords(3);
            const Options options =
                world.withWords(text::join({words.begin(), words.end()}, "\n"), {.rules = "evil"});
            world.start(options);
            std::vector<Outcome> answers;
            std::vector<std::u32string> patterns;
            while (!world.game->round().over()) {
                if (anyFrom(0, 3) == 0)
                    world.start(options);
                const Move move = anyFrom(0, 2) == 0
                                      ? Move(GuessWord{anyOf(std::vector(words.begin(), words.end()))})
                                      : Move(GuessLetter{anyOf(std::u32string_view(U"abcdefgh"))});
                if (const Outcome outcome = world.game->play(move); !isRefusal(outcome)) {
                    answers.push_back(outcome);
                    patterns.push_back(world.game->round().position().pattern);
                }
            }
            const Round& played = world.game->round();
            RC_ASSERT(words.contains(played.secret().word));
            Round honest(played.rules(), played.alphabet(), played.secret());
            for (std::size_t i = 0; i < answers.size(); ++i) {
                RC_ASSERT(honest.play(played.turns().at(i).move) == answers[i]);
                RC_ASSERT(honest.position().pattern == patterns[i]);
            }
            RC_ASSERT(world.game->records().overall.played() == 0);
            RC_ASSERT(world.game->records().byRules.at("evil").played() == 1);
        },
        60);
}

TEST_CASE("The Dodger dodges letters and words for as long as it can", "[coach]") {
    World world;
    Game& game = world.start(world.withWords("bat\ncat\nhat\nmat\nice cream", {.rules = "evil"}));
    CHECK(game.round().lives() == 4);
    CHECK(game.play(GuessWord{game.round().secret().word}) == Outcome::WrongWord);
    CHECK(game.play(GuessLetter{game.round().spelling()[0]}) == Outcome::Miss);
    CHECK(game.play(GuessWord{game.round().secret().word}) == Outcome::WrongWord);
    CHECK(game.play(GuessWord{game.round().secret().word}) == Outcome::RightWord);
}

TEST_CASE("With the Dodger's lives the solver just wins", "[coach][thorough]") {
    World world;
    const auto lexicon = world.start().lexicon();
    const auto& livesByLength = world.data->ruleBook.named("evil").livesByLength;
    REQUIRE(livesByLength.size() > 10);
    for (const auto& [length, lives] : livesByLength) {
        INFO("length " << length << "; \"hangman-bench dodger-lives\" prints the table");
        CHECK(solverBeatsDodger(*lexicon, length, lives, Effort::Full));
        CHECK_FALSE(solverBeatsDodger(*lexicon, length, lives - 1, Effort::Full));
    }
}

TEST_CASE("A Dodger round goes on with its list as it was read, with or without the flags", "[coach]") {
    World world;
    world.start(world.withWords("bat,pen\ncat,hen\nhat,ten", {.readAs = Shape::ClueWord, .rules = "evil"}));
    world.guess("q");
    Game& game = world.start();
    CHECK(game.play(GuessLetter{game.round().spelling()[0]}) == Outcome::Miss);
    CHECK(game.round().secret().word.ends_with("en"));
}

TEST_CASE("The Dodger's count and taunts are true, it ends on a familiar word, and a dodge is no bad luck",
          "[coach]") {
    World world;
    Game& game = world.start({.difficulty = Difficulty::Hard, .rules = "evil"});
    int slips = 0;
    for (int played = 0; played < 6; ++played, game.next()) {
        for (const char32_t key : std::u32string(U"eaiqxjzvkwyfgbhpmdcul")) {
            const Round before = game.round();
            if (game.play(GuessLetter{key}); game.round().over())
                break;
            const Opponent dodger = game.labels(LetterCase::Small).opponent.value();
            CHECK(dodger.status.number ==
                  std::ranges::count_if(game.lexicon()->fitting(game.round().position()),
                                        [&](const Lexicon::Word* word) {
                                            return suitsDodger(*word->entry, game.lexicon()->list());
                                        }));
            const bool slipped = before.placesOf(key) > 0 && game.round().placesOf(key) == 0;
            const Arguments& named = dodger.saying.arguments;
            const std::string wordLeft = named.empty() ? "" : named[0].value.text;
            CHECK(wordLeft == (slipped && !dodger.unbeatable ? before.secret().word : ""));
            slips += slipped ? 1 : 0;
        }
        const auto fitting = game.lexicon()->fitting(game.round().position());
        if (!fitting.front()->entry->category.empty())
            CHECK(std::ranges::count(game.lexicon()->list().entries.begin(),
                                     game.lexicon()->list().entries.begin() +
                                         std::ssize(world.data->library.words("en")->entries),
                                     game.round().secret().word, &Entry::word) == 1);
    }
    CHECK(slips > 0);
    world.guess("eaiou");
    const Review review = reviewRound(game.round(), *game.lexicon());
    CHECK(std::ranges::count(review.steps, Verdict::Dodged, &ReviewStep::verdict) > 0);
    CHECK(std::ranges::count(review.steps, Verdict::BadLuck, &ReviewStep::verdict) == 0);
}

TEST_CASE("Among very many words, the lives that the Dodger deals are close to what the solver needs",
          "[coach]") {
    std::set<std::string> words;
    for (Rng rng(3); words.size() < 1500;) {
        std::string word(6, ' ');
        for (char& letter : word)
            letter = static_cast<char>('a' + rng.below(26));
        words.insert(word);
    }
    const Lexicon lexicon = lexiconOf(words);
    CHECK(std::abs(livesToDeal(lexicon, 6) - fairLives(lexicon, 6, Effort::Quick)) <= 1);
}

} // namespace hangman::test
