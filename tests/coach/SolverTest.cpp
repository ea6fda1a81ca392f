#include "coach/Solver.hpp"
#include "coach/MindReader.hpp"
#include "coach/SmallLexicons.hpp"
#include "core/Catalog.hpp"
#include "support/Catch.hpp"

#include <algorithm>
#include <map>

namespace hangman::test {
namespace {

// Tries every letter at every turn, and shares no code with the solver.
std::size_t mostWins(const std::set<std::string>& words, const std::string& untried, int lives) {
    if (lives == 0 || words.size() == 1)
        return lives == 0 ? 0 : 1;
    std::size_t most = 0;
    for (std::size_t i = 0; i < untried.size(); ++i) {
        std::map<std::string, std::set<std::string>> byAnswer;
        for (const std::string& word : words) {
            std::string answer = word;
            std::ranges::replace_if(
                answer, [&](char letter) { return letter != untried[i]; }, '_');
            byAnswer[answer].insert(word);
        }
        std::size_t wins = 0;
        for (const auto& [answer, group] : byAnswer)
            wins += mostWins(group, std::string(untried).erase(i, 1),
                             lives - (answer.find(untried[i]) == std::string::npos ? 1 : 0));
        most = std::max(most, wins);
    }
    return most;
}

} // namespace

TEST_CASE("On small dictionaries the solver wins as often as exhaustive search", "[coach]") {
    int beatGreedy = 0;
    checkProperty([&] {
        const std::set<std::string> words = anyWords(anyFrom(2, 3));
        const int lives = anyFrom(1, 3);
        const auto winsWith = [&](Effort effort) {
            std::size_t wins = 0;
            playEveryWord(
                lexiconOf(words), lives,
                [&](const Spellings& left, const Position& position) {
                    return bestLetter(left, position, effort);
                },
                [&](const Spellings& won) { wins += won.size(); });
            return wins;
        };
        RC_ASSERT(winsWith(Effort::Full) == mostWins(words, "abcdefg", lives));
        beatGreedy += winsWith(Effort::Full) > winsWith(Effort::Greedy) ? 1 : 0;
    });
    CHECK(beatGreedy > 0);
}

TEST_CASE("The solver sees misses and uncovered letters, and goes on when nothing fits", "[coach]") {
    const Lexicon lexicon = lexiconOf({"java", "lava", "data", "aaaa", "sea lion"});
    CHECK(advise(lexicon, {U"_a_a", U"", {}, 6}).candidates == 3);
    CHECK(advise(lexicon, {U"_a_a", U"l", {U"data"}, 6}).letter == U'j');
    CHECK(advise(lexicon, {U"___ ____", U"", {}, 6}).candidates == 1);
    const Advice lost = advise(lexicon, {U"q___", U"a", {}, 6});
    CHECK(lost.candidates == 0);
    CHECK(lost.letter == U'l');
}

TEST_CASE("The mind reader points to the answer that slipped", "[coach]") {
    MindReader reader(4, 6);
    reader.answer(MindReader::LetterAnswer{U'a', {1}});
    reader.answer(MindReader::LetterAnswer{U'e', {}});
    CHECK(reader.position().pattern == U"_a__");
    CHECK(reader.position().lives == 5);
    CHECK_FALSE(reader.findSlip("Barn", latin));
    CHECK_THAT(inEnglish(reader.findSlip("java", latin).value()),
               CONTAINS("A was in place 2, but it is in places 2 and 4"));
    CHECK_THAT(inEnglish(reader.findSlip("cake", latin).value()), CONTAINS("E was nowhere"));
    CHECK_THAT(inEnglish(reader.findSlip("cat", latin).value()), CONTAINS("3 letters"));
    reader.undo();
    CHECK(reader.position().lives == 6);
}

} // namespace hangman::test
