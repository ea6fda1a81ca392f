#include "core/Spelling.hpp"
#include "core/Round.hpp"
#include "core/Text.hpp"
#include "support/Catch.hpp"

namespace hangman::test {
namespace {

const Alphabet plainKeys(U"abcdefghijklmnopqrstuvwxyz");

// Puts each mistake in brackets: first what was typed, then what is right.
std::string slipsIn(std::string_view typed, std::string_view word) {
    std::u32string marked;
    for (const SpeltPlace& place : compareSpelling(typed, word, plainKeys))
        marked += place.agrees ? std::u32string{place.right}
                               : std::u32string{U'[', place.typed == 0 ? U'_' : place.typed,
                                                place.right == 0 ? U'_' : place.right, U']'};
    return text::encode(marked);
}

} // namespace

TEST_CASE("A spelling is lined up with the right one, slip by slip") {
    CHECK(slipsIn("becuse", "because") == "bec[_a]use");
    CHECK(slipsIn("untill", "until") == "until[l_]");
    CHECK(slipsIn("freind", "friend") == "fr[ei][ie]nd");
    CHECK(slipsIn("dont", "don’t") == "don[_’]t");
    CHECK(slipsIn("CAFE", "café") == "café");
}

TEST_CASE("A comparison holds both spellings whole, and finds a slip only if there is one") {
    checkProperty([] {
        const auto anyWord = [] {
            std::string word;
            for (int length = anyFrom(1, 6); length > 0; --length)
                word += anyOf(std::string("abc"));
            return word;
        };
        const std::string typed = anyWord();
        const std::string word = anyWord();
        std::u32string own;
        std::u32string right;
        bool allAgree = true;
        for (const SpeltPlace& place : compareSpelling(typed, word, plainKeys)) {
            own.append(place.typed == 0 ? 0 : 1, place.typed);
            right.append(place.right == 0 ? 0 : 1, place.right);
            allAgree = allAgree && place.agrees;
        }
        RC_ASSERT(text::encode(own) == typed);
        RC_ASSERT(text::encode(right) == word);
        RC_ASSERT(allAgree == spellsRight(typed, word, plainKeys));
    });
}

TEST_CASE("A spelling test takes whole words of any length, and keeps a wrong one as it was typed") {
    Round round({.kind = RuleKind::Spelling, .lives = 2}, plainKeys, {"don't"});
    CHECK(round.play(GuessLetter{U'd'}) == Outcome::WordsOnly);
    CHECK(round.play(GuessWord{" "}) == Outcome::EmptyWord);
    CHECK(round.play(GuessWord{"дом"}) == Outcome::OutsideAlphabet);
    CHECK(round.play(GuessWord{"Doant"}) == Outcome::WrongWord);
    CHECK(round.judge(GuessWord{"dont"}) == Outcome::WrongWord);
    CHECK_FALSE(round.helped());
    CHECK(round.play(TakeHint{}) == Outcome::ClueShown);
    CHECK(round.play(TakeHint{}) == Outcome::Repeat);
    CHECK(round.play(GuessWord{"DON’T"}) == Outcome::RightWord);
    CHECK(round.helped());
    CHECK(round.replayedWith(round.secret()).misspellings() == std::vector<std::string>{"Doant"});
}

} // namespace hangman::test
