#include "players/Tricky.hpp"
#include "players/Records.hpp"
#include "support/Catch.hpp"
#include "support/World.hpp"

namespace hangman::test {

TEST_CASE("A tricky word comes back after 1, 3 and 7 days, and a miss starts it again") {
    std::vector<TrickyWord> tricky;
    const Date start = day("2026-03-02");
    const auto on = [&](int days) { return start + std::chrono::days(days); };
    const auto play = [&](int days, bool won, const std::string& marks, const char* list = "a") {
        noteForTrickyWords(tricky, {.ended = {0, on(days)},
                                    .source = WordSource::ownList(list),
                                    .word = "knight",
                                    .won = won,
                                    .marks = marks});
    };
    play(0, true, "mmh");
    CHECK(tricky.empty());
    play(0, true, "?h");
    play(0, true, "h");
    CHECK(dueOn(on(0), tricky, "en").empty());
    CHECK(dueOn(on(1), tricky, "en").size() == 1);
    CHECK(dueOn(on(1), tricky, "de").empty());
    play(1, true, "h", "b");
    play(1, true, "h");
    CHECK(tricky.at(0).due() == on(4));
    play(4, true, "h");
    CHECK(tricky.at(0).due() == on(11));
    play(11, false, "m");
    CHECK(tricky.at(0).due() == on(12));
    for (const int days : {12, 15, 22})
        play(days, true, "h");
    CHECK(tricky.empty());
}

TEST_CASE("A tricky word comes due and is learnt after a clock that ran ahead is put right") {
    std::vector<TrickyWord> tricky;
    const auto play = [&](const char* date, const char* word, bool won, bool handedIn = false) {
        noteForTrickyWords(tricky, {.ended = {0, day(date)},
                                    .source = WordSource::ownList("a"),
                                    .word = word,
                                    .won = won,
                                    .handedIn = handedIn});
    };
    play("2036-03-02", "don't", false);
    CHECK(dueOn(day("2026-03-02"), tricky, "en").size() == 1);
    play("2026-03-02", "don’t", true);
    play("2026-03-03", "Don’t", true);
    play("2026-02-01", "don't", false, true);
    CHECK(tricky.at(0).cleanWins == 2);
    play("2026-03-04", "don’t", true);
    CHECK(tricky.empty());
}

} // namespace hangman::test
