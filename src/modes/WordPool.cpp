#include "modes/WordPool.hpp"

#include "core/Text.hpp"

#include <algorithm>

namespace hangman {
namespace {

SharedList ownWordsOf(const Rules& rules, const Languages& languages) {
    WordList own;
    for (const std::string& word : rules.words)
        own.entries.push_back({word, "", ""});
    own.alphabet = languages.alphabetFor(own.entries, "");
    return std::make_shared<const WordList>(std::move(own));
}

} // namespace

WordPool poolFor(const Dealer& dealer, EntryTest suits) {
    const bool ownWords = !dealer.rules.words.empty() && dealer.choice.source.builtIn();
    WordPool pool{ownWords ? ownWordsOf(dealer.rules, dealer.wordLists.library.languages())
                           : wordsOf(dealer.choice, dealer.wordLists)};
    const auto fill = [&](const WordFilter& filter) {
        for (const Entry& entry : pool.list->entries)
            if (filter.accepts(entry) && (suits == nullptr || suits(entry, *pool.list)))
                pool.entries.push_back(&entry);
    };
    WordFilter chosen = ownWords ? WordFilter{} : dealer.choice.filter();
    chosen.difficulty = nearestDifficulty(*pool.list, chosen);
    fill(chosen);
    if (pool.entries.empty())
        fill({});
    return pool;
}

void favourTrickyWords(WordPool& pool, const Dealer& dealer) {
    std::set<std::string> words;
    for (const TrickyWord& tricky : dueOn(dealer.today, dealer.records.tricky, pool.list->language))
        words.insert(text::fold(tricky.word));
    if (words.empty() || pool.list->source.builtIn())
        return;
    std::vector<const Entry*> due;
    std::ranges::copy_if(pool.entries, std::back_inserter(due),
                         [&](const Entry* entry) { return words.contains(text::fold(entry->word)); });
    if (!due.empty() && dealer.rng.below(2) == 0)
        pool.entries = std::move(due);
}

} // namespace hangman
