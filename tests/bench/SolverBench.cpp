#include "bench/Bench.hpp"

#include "coach/Dodging.hpp"
#include "core/Text.hpp"
#include "support/Scowl.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangman::bench {
namespace {

void measure(std::string_view name, const Lexicon& lexicon, const Strategy& strategy) {
    std::array<double, 3> words{};
    std::array<double, 3> wins{};
    for (const Entry& entry : lexicon.list().entries)
        ++words.at(static_cast<std::size_t>(difficultyOf(entry.word)));

    double slowest = 0;
    const auto timed = [&](const Spellings& left, const Position& position) {
        char32_t key = 0;
        slowest = std::max(slowest, millisecondsOf([&] { key = strategy(left, position); }));
        return key;
    };
    const auto count = [&](const Spellings& won) {
        wins.at(static_cast<std::size_t>(difficultyOf(text::encode(won.front())))) +=
            static_cast<double>(won.size());
    };
    const double total = millisecondsOf([&] { playEveryWord(lexicon, Rules{}.lives, timed, count); });
    fmt::print("{:<16} {:6.2f}% {:6.2f}% {:6.2f}% {:6.2f}% {:9.2f} s {:10.1f} ms\n", name,
               100 * (wins[0] + wins[1] + wins[2]) / (words[0] + words[1] + words[2]),
               100 * wins[0] / words[0], 100 * wins[1] / words[1], 100 * wins[2] / words[2], total / 1000,
               slowest);
}

} // namespace

void solver() {
    WordList list{{}, "", "en", Alphabet(U"abcdefghijklmnopqrstuvwxyz")};
    for (const std::string& word : test::scowlWords({"english-words", "american-words"}, 35))
        if (word.size() >= 3 && word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos)
            list.entries.push_back({word, "", ""});
    const Lexicon lexicon(std::make_shared<const WordList>(std::move(list)));

    fmt::print("{} words of SCOWL, six lives\n", lexicon.list().entries.size());
    fmt::print("{:<16} {:>7} {:>7} {:>7} {:>7} {:>11} {:>13}\n", "", "all", "easy", "medium", "hard",
               "whole list", "slowest move");
    measure("frequency order", lexicon, [&](const Spellings&, const Position& position) {
        return *std::ranges::find_if(lexicon.keysByFrequency(),
                                     [&](char32_t key) { return !position.tried(key); });
    });
    measure("greedy", lexicon, [](const Spellings& left, const Position& position) {
        return bestLetter(left, position, Effort::Greedy);
    });
    measure("solver", lexicon,
            [](const Spellings& left, const Position& position) { return bestLetter(left, position); });
}

// Prints "lives_by_length" for the Dodger's rule set in config/rules.json.
void dodgerLives() {
    Library library(Path(HANGMAN_RESOURCES) / "assets");
    const Lexicon lexicon(library.withDictionary("en"));
    std::vector<std::string> pairs;
    for (const std::u32string& shape : lexicon.shapes())
        if (const auto length = static_cast<int>(shape.size()); shape == withoutGaps(shape))
            pairs.push_back(fmt::format("\"{}\": {}", length, fairLives(lexicon, length, Effort::Full)));
    fmt::print("{{{}}}\n", text::join(pairs, ", "));
}

} // namespace hangman::bench
