#include "core/Round.hpp"
#include "core/Countdown.hpp"
#include "core/Rng.hpp"
#include "core/Text.hpp"
#include "support/Catch.hpp"

namespace hangman::test {
namespace {

const std::u32string aToZ = U"abcdefghijklmnopqrstuvwxyz";

Round roundOf(const std::string& word, std::string_view guesses = "", Rules rules = {},
              const std::u32string& keys = aToZ) {
    Round round(std::move(rules), Alphabet(keys), {word, "", ""});
    for (const char32_t letter : text::decode(guesses))
        round.play(GuessLetter{letter});
    return round;
}

std::string shown(const Round& round) {
    std::string pattern;
    for (const Slot& slot : round.slots())
        pattern += slot.state == Slot::State::Hidden ? "_" : text::encode(slot.glyph);
    return pattern;
}

} // namespace

TEST_CASE("A right letter uncovers every place, and a wrong one costs a life", "[rules]") {
    Round round = roundOf("banana");
    CHECK(shown(round) == "______");
    CHECK(round.play(GuessLetter{U'a'}) == Outcome::Hit);
    CHECK(shown(round) == "_a_a_a");
    CHECK(round.lives() == 6);
    CHECK(round.play(GuessLetter{U'x'}) == Outcome::Miss);
    CHECK(round.lives() == 5);
}

TEST_CASE("Case never matters, letter by letter", "[rules]") {
    CHECK(shown(roundOf("Mars", "mA")) == "Ma__");
    CHECK(shown(roundOf("Straße", "S", {}, aToZ + U"ß")) == "S_____");
    CHECK(shown(roundOf("Straße", "ẞ", {}, aToZ + U"ß")) == "____ß_");
    CHECK(shown(roundOf("σεισμός", "Σ", {}, U"σειμο")) == "σ__σ__ς");
    CHECK(shown(roundOf("Irmak İzi", "ı", {}, aToZ + U"ğı")) == "I____ ___");
    CHECK(shown(roundOf("India", "i", {}, aToZ + U"ı")) == "I__i_");
}

TEST_CASE("Each half of a ligature is a letter, and Guess Word takes oe and ss", "[rules]") {
    CHECK(shown(roundOf("cœur", "o")) == "_o___");
    CHECK(shown(roundOf("Œuf", "e")) == "_E__");
    CHECK(shown(roundOf("ĳs", "ij")) == "ij_");
    CHECK(roundOf("cœur").judge(GuessWord{"coeur"}) == Outcome::RightWord);
    CHECK(roundOf("cœur").judge(GuessWord{"CŒUR"}) == Outcome::RightWord);
    CHECK(roundOf("cœur", "", {}, aToZ + U"œ").judge(GuessWord{"coeur"}) == Outcome::RightWord);
    CHECK(shown(roundOf("cœur", "œ", {}, aToZ + U"œ")) == "_œ__");
    CHECK(shown(roundOf("æble", "a", {}, aToZ + U"æ")) == "____");

    const Round street = roundOf("Wasserstraße", "", {}, aToZ + U"ß");
    CHECK(street.judge(GuessWord{"WASSERSTRASSE"}) == Outcome::RightWord);
    CHECK(street.judge(GuessWord{"WASSERSTRASSA"}) == Outcome::WrongWord);
    CHECK(street.judge(GuessWord{"WAGGERSTRAGGE"}) == Outcome::WrongLength);
}

TEST_CASE("A clue is shown without its word, or a plain inflection of it, until the end", "[rules]") {
    const auto [word, clue, blanked] = GENERATE(table<std::string, std::string, std::string>({
        {"station", "Stations: we waited at the station's door.", "_____: we waited at the _____'s door."},
        {"hop", "He hopped and was hopping, in hope.", "He _____ and was _____, in hope."},
        {"bake", "Baking is what a baker baked.", "_____ is what a _____ _____."},
        {"carry", "She carries what he carried.", "She _____ what he _____."},
        {"ice cream", "Ice creams are cream and ice.", "_____ are cream and ice."},
        {"café", "At the CAFE", "At the _____"},
        {"be", "To be in bed", "To _____ in bed"},
        {"cat", "A catalogue of scatter", "A catalogue of scatter"},
    }));
    Round round({}, Alphabet(aToZ), {word, clue, ""});
    CHECK(round.clue() == blanked);
    round.play(GiveUp{});
    CHECK(round.clue() == clue);
}

TEST_CASE("Repeats, digits, symbols and foreign letters cost nothing and count as no guess", "[rules]") {
    Round round = roundOf("cat", "ax");
    round.play(GuessWord{"dog"});
    CHECK(round.play(GuessLetter{U'A'}) == Outcome::Repeat);
    CHECK(round.play(GuessLetter{U'x'}) == Outcome::Repeat);
    CHECK(round.play(GuessWord{"D O G!"}) == Outcome::Repeat);
    CHECK(round.play(GuessLetter{U'7'}) == Outcome::NotALetter);
    CHECK(round.play(GuessLetter{U'%'}) == Outcome::NotALetter);
    CHECK(round.play(GuessLetter{U'ж'}) == Outcome::OutsideAlphabet);
    CHECK(round.play(GuessWord{"кот"}) == Outcome::OutsideAlphabet);
    CHECK(round.lives() == 4);
    CHECK(round.guessCount() == 3);
}

TEST_CASE("What is not a letter is shown from the start", "[rules]") {
    CHECK(shown(roundOf("don’t R2-D2")) == "___’_ _2-_2");
    CHECK(roundOf("R2-D2", "rd").status() == Status::Won);
}

TEST_CASE("An accented letter belongs to its base letter unless it has a key", "[rules]") {
    CHECK(shown(roundOf("café", "e")) == "___é");
    CHECK(shown(roundOf("tree", "é")) == "__ee");
    CHECK(shown(roundOf("piñón", "no", {}, aToZ + U"ñ")) == "___ón");
    CHECK(roundOf("piña", "", {}, aToZ + U"ñ").judge(GuessWord{"pina"}) == Outcome::WrongWord);
    CHECK(shown(roundOf("за\u0301мок", "а", {}, U"замок")) == "_а\u0301___");
}

TEST_CASE("Guess Word wins at once, costs a life, or is refused for free", "[rules]") {
    Round round = roundOf("Café au-lait");
    CHECK(round.play(GuessWord{" ?! "}) == Outcome::EmptyWord);
    CHECK(round.play(GuessWord{"cafe"}) == Outcome::WrongLength);
    CHECK(round.untouched());
    CHECK(round.play(GuessWord{"cafe au lain"}) == Outcome::WrongWord);
    CHECK(round.lives() == 5);
    CHECK(round.play(GuessWord{"CAFE\u0301AULAIT."}) == Outcome::RightWord);
    CHECK(round.status() == Status::Won);
    CHECK(round.guessCount() == 2);

    for (const auto& [cost, left] : {std::pair{0, 6}, {2, 4}, {9, 0}}) {
        Round other = roundOf("cat", "", {.wrongWordCost = cost});
        other.play(GuessWord{"dog"});
        CHECK(other.lives() == left);
        CHECK(other.over() == (left == 0));
    }
}

TEST_CASE("A hint gives the clue, then letters, but never the last life or letter", "[rules]") {
    Round round({}, Alphabet(aToZ), {"banana", "Yellow", ""});
    CHECK(round.play(TakeHint{}) == Outcome::ClueShown);
    CHECK(round.lives() == 6);
    CHECK(round.clueShown());
    CHECK(round.assisted());
    CHECK(round.play(TakeHint{}) == Outcome::LetterGiven);
    CHECK(shown(round) == "_a_a_a");
    CHECK(round.lives() == 5);
    CHECK(round.guessCount() == 0);
    CHECK(round.play(TakeHint{}) == Outcome::LetterGiven);
    CHECK(round.play(TakeHint{}) == Outcome::HintGivesLastLetter);
    CHECK(roundOf("banana").judge(TakeHint{}) == Outcome::LetterGiven);
    CHECK(roundOf("banana", "cdefg").judge(TakeHint{}) == Outcome::HintTakesLastLife);
    CHECK(roundOf("banana", "", {.hints = Hints::None}).judge(TakeHint{}) == Outcome::NoHints);
}

TEST_CASE("At the end the word is whole, with the letters never found marked apart", "[rules]") {
    Round round = roundOf("cat", "abdefgh");
    CHECK(round.status() == Status::Lost);
    CHECK(shown(round) == "cat");
    CHECK(round.slots()[0].state == Slot::State::NeverFound);
    CHECK(round.slots()[1].state == Slot::State::Found);
    CHECK(round.play(GuessLetter{U'c'}) == Outcome::RoundOver);
}

TEST_CASE("Difficulty counts letters only", "[rules]") {
    CHECK(difficultyOf("don't-x") == Difficulty::Hard);
    CHECK(difficultyOf("garden") == Difficulty::Medium);
    CHECK(difficultyOf("ice cream") == Difficulty::Medium);
    CHECK(difficultyOf("crocodile") == Difficulty::Easy);
}

TEST_CASE("A drill takes exactly its tries, right, wrong or repeated", "[rules]") {
    Round round = roundOf("java", "javjjxx", {.kind = RuleKind::Drill, .lives = 8});
    CHECK(round.lives() == 1);
    CHECK_FALSE(round.over());
    CHECK(round.play(GuessLetter{U'x'}) == Outcome::Miss);
    CHECK(round.status() == Status::DrillOver);
    CHECK_FALSE(round.counts());
}

TEST_CASE("Time to type is given once for each guess", "[rules]") {
    Countdown countdown(10);
    countdown.elapse(4);
    countdown.allowTyping();
    countdown.allowTyping();
    CHECK(countdown.left() == 6 + Countdown::typingSeconds);
}

TEST_CASE("A seed means the same everywhere", "[rules]") {
    // The standard fixes the 10,000th value of this engine.
    Rng rng(std::mt19937_64::default_seed);
    for (int i = 1; i < 10000; ++i)
        rng.below(2);
    CHECK(rng.below(1000) == 9981545732273789042U % 1000);
    CHECK(stableHash("a") == 0xAF63DC4C8601EC8CU);
}

} // namespace hangman::test
