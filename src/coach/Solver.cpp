#include "coach/Solver.hpp"

#include "coach/Search.hpp"

#include <algorithm>

namespace hangman {
namespace {

void playFrom(const Position& position, const Spellings& words, const Strategy& strategy,
              const std::function<void(const Spellings&)>& won) {
    if (position.lives <= 0)
        return;
    if (position.solved()) {
        won(words);
        return;
    }
    const char32_t key = strategy(words, position);
    for (const Spellings& group : groupByAnswer(words, key)) {
        Position next = position;
        next.answer(key, group.front());
        playFrom(next, group, strategy, won);
    }
}

// Returns the commonest of the letters that some word lacks. Ties go to the lowest code point.
char32_t commonestLetter(const Spellings& words) {
    struct Count {
        std::size_t words = 0;
        const char32_t* lastWord = nullptr;
    };
    std::vector<Count> counts(U'z' + 1);
    for (const std::u32string_view word : words)
        for (const char32_t key : word) {
            if (key >= counts.size())
                counts.resize(key + 1);
            counts[key].words += counts[key].lastWord != word.data() ? 1 : 0;
            counts[key].lastWord = word.data();
        }
    const auto ifUseful = [&](const Count& count) { return count.words < words.size() ? count.words : 0; };
    return static_cast<char32_t>(std::ranges::max_element(counts, {}, ifUseful) - counts.begin());
}

} // namespace

char32_t bestLetter(const Spellings& words, const Position& position, Effort effort) {
    // A letter that every word has costs nothing, and may tell them apart.
    for (std::size_t i = 0; i < position.pattern.size(); ++i) {
        const char32_t key = words.front()[i];
        const auto hasKey = [key](std::u32string_view word) {
            return word.find(key) != std::u32string_view::npos;
        };
        if (position.pattern[i] == Position::hidden && std::ranges::all_of(words, hasKey))
            return key;
    }
    if (effort == Effort::Greedy)
        return commonestLetter(words);
    return searchBestLetter(words, position.lives, static_cast<std::int64_t>(effort));
}

Advice advise(const Lexicon& lexicon, const Position& position) {
    const Spellings words = spellingsOf(lexicon.fitting(position));
    if (position.solved())
        return {std::nullopt, words.size()};
    if (!words.empty()) {
        const bool allAlike = std::ranges::count(words, words.front()) == std::ssize(words);
        return {bestLetter(words, position), words.size(), std::u32string(allAlike ? words.front() : U"")};
    }
    for (const char32_t key : lexicon.keysByFrequency())
        if (!position.tried(key))
            return {key, 0};
    return {};
}

void playEveryWord(const Lexicon& lexicon, int lives, const Strategy& strategy,
                   const std::function<void(const Spellings&)>& won) {
    for (const std::u32string& shape : lexicon.shapes()) {
        const Position start{shape, {}, {}, lives};
        playFrom(start, spellingsOf(lexicon.fitting(start)), strategy, won);
    }
}

} // namespace hangman
