#include "modes/FirstWords.hpp"

#include "modes/Ordinary.hpp"
#include "modes/WordPool.hpp"

#include <algorithm>

namespace hangman {
namespace {

struct Stage {
    int shortest;
    int longest;
    int keys;
};

constexpr std::array<Stage, Beginner::stages> stages{
    {{1, 3, 8}, {4, 4, 10}, {5, 5, 12}, {6, maxLetters, 15}}};

class FirstWordsMode final : public OrdinaryMode {
public:
    std::string_view name() const override { return firstWordsModeName; }

    RoundLabels labels(const Deal& deal, const LabelContext& context) const override {
        RoundLabels labels = OrdinaryMode::labels(deal, context);
        labels.board = Board::Picture;
        labels.hasReview = false;
        return labels;
    }

    Reward reward(const Round& /*round*/, const Performance& performance) const override {
        return {.stars = rewardFor(performance).stars};
    }
};

// A language with few words of this length borrows the nearest in length.
void keepWordsFor(Stage stage, WordPool& pool) {
    constexpr std::size_t fewestWords = 10;
    const auto misfit = [&](const Entry* entry) {
        const int letters = countLetters(entry->word);
        return std::max({0, stage.shortest - letters, letters - stage.longest});
    };
    std::ranges::stable_sort(pool.entries, {}, misfit);
    const auto fitting = static_cast<std::size_t>(std::ranges::count(pool.entries, 0, misfit));
    pool.entries.resize(std::min(pool.entries.size(), std::max(fitting, fewestWords)));
}

} // namespace

Deal dealFirstWord(const Dealer& dealer) {
    const Stage stage = stages.at(static_cast<std::size_t>(dealer.records.winnings.beginner.stage()));
    WordPool pool{wordsOf(dealer.choice, dealer.wordLists)};
    for (const Entry& entry : pool.list->entries)
        pool.entries.push_back(&entry);
    keepWordsFor(stage, pool);
    Deal deal = dealer.deal(*pool.list, std::make_shared<FirstWordsMode>(), dealer.rules,
                            dealer.decks.draw(*pool.list, pool.entries, dealer.rng));

    std::vector<char32_t> absent;
    std::ranges::copy_if(deal.round.alphabet().keys(), std::back_inserter(absent),
                         [&](char32_t key) { return deal.round.placesOf(key) == 0; });
    dealer.rng.shuffle(absent);
    // A key that none of these words has, such as V in Polish, is strange to the child, so it comes last.
    std::u32string used;
    for (const Entry& entry : pool.list->entries)
        used += deal.round.alphabet().keysOf(entry.word);
    std::stable_partition(absent.begin(), absent.end(),
                          [&](char32_t key) { return used.find(key) != std::u32string::npos; });
    const auto inWord = std::ssize(deal.round.alphabet().keys()) - std::ssize(absent);
    const auto decoys = std::clamp<std::ptrdiff_t>(stage.keys - inWord, 1, std::ssize(absent));
    Rules rules = deal.round.rules();
    // The word is lost only once every wrong key has been pressed.
    rules.lives = static_cast<int>(decoys);
    rules.hints = Hints::None;
    rules.secondsPerGuess = 0;
    rules.perkEffects.given = {absent.begin() + decoys, absent.end()};
    deal.round = Round(std::move(rules), deal.round.alphabet(), deal.round.secret());
    return deal;
}

SharedMode readFirstWords(const Fields& /*file*/) {
    return std::make_shared<FirstWordsMode>();
}

} // namespace hangman
