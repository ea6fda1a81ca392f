#include "modes/Solo.hpp"

#include "coach/Evil.hpp"
#include "core/Text.hpp"

#include <algorithm>

namespace hangman {
namespace {

Deal dealSolo(const Dealer& dealer);

class SoloMode final : public Mode {
public:
    std::string_view name() const override { return "solo"; }
    Traits traits() const override {
        return {Counts::ForThePlayer, Lasts::OneRound, OnSkip::Reveal, Follows::WholeChoice};
    }
    Sequel next(const Deal& /*deal*/, const Dealer& dealer) const override { return dealSolo(dealer); }

    Billing billing(const Deal& deal) const override {
        const std::string& category = deal.round.secret().category;
        const Phrase words =
            joined({listTitle(deal.source, deal.listName),
                    category == deal.listName ? Phrase() : categoryTitle(deal.source, category)},
                   " · ");
        return {words.empty() ? titled(deal.round.rules().title) : words};
    }
};

std::vector<const Entry*> poolOf(const WordList& list, const WordFilter& filter, RuleKind kind) {
    std::vector<const Entry*> pool;
    for (const Entry& entry : list.entries)
        if (filter.accepts(entry) && (kind != RuleKind::Evil || suitsEvil(entry, list)))
            pool.push_back(&entry);
    return pool;
}

SharedList ownWordsOf(const Rules& rules, const Languages& languages) {
    WordList own;
    for (const std::string& word : rules.words)
        own.entries.push_back({word, "", ""});
    own.alphabet = languages.alphabetFor(own.entries, "");
    return std::make_shared<const WordList>(std::move(own));
}

int evilLivesFor(const Entry& secret, const Rules& rules, const WordList& list, WordStock& stock) {
    const auto length = static_cast<int>(list.alphabet.keysOf(secret.word).size());
    const auto known = rules.livesByLength.find(length);
    if (list.source.builtIn() && list.language == english && known != rules.livesByLength.end())
        return known->second;
    return livesToDeal(*stock.lexicon(list.source, list.language), length);
}

// Half of the time, so that a word that is skipped does not come straight back.
void favourTrickyWords(std::vector<const Entry*>& pool, const WordList& list, const Dealer& dealer) {
    std::set<std::string> words;
    for (const TrickyWord& tricky : dueOn(dealer.today, dealer.records.tricky, list.language))
        words.insert(text::fold(tricky.word));
    if (words.empty())
        return;
    std::vector<const Entry*> due;
    std::ranges::copy_if(pool, std::back_inserter(due),
                         [&](const Entry* entry) { return words.contains(text::fold(entry->word)); });
    if (!due.empty() && dealer.rng.below(2) == 0)
        pool = std::move(due);
}

Deal dealSolo(const Dealer& dealer) {
    Rules rules = dealer.rules;
    const bool ownWords = !rules.words.empty() && dealer.choice.source.builtIn();
    const SharedList list =
        ownWords ? ownWordsOf(rules, dealer.stock.library.languages()) : wordsOf(dealer.choice, dealer.stock);
    WordFilter filter = ownWords ? WordFilter{} : dealer.choice.filter();
    filter.difficulty = nearestDifficulty(*list, filter);

    std::vector<const Entry*> pool = poolOf(*list, filter, rules.kind);
    if (pool.empty())
        pool = poolOf(*list, {}, rules.kind);
    if (pool.empty()) {
        dealer.store.notify(
            tr("{rules} needs single words and “{list}” has none, so the classic rules apply.",
               {{"rules", titled(rules.title)}, {"list", list->name}}));
        rules = dealer.ruleBook.named(classicRules);
        pool = poolOf(*list, filter, rules.kind);
    }
    if (!list->source.builtIn() && rules.kind != RuleKind::Evil)
        favourTrickyWords(pool, *list, dealer);
    Entry secret = rules.kind == RuleKind::Standard || rules.kind == RuleKind::Spelling
                       ? dealer.decks.draw(*list, pool, dealer.rng)
                       : *pool[dealer.rng.below(pool.size())];
    if (rules.kind == RuleKind::Evil) {
        // The word will change, so a clue or a category would be a lie.
        secret = {secret.word, "", ""};
        rules.lives = evilLivesFor(secret, rules, *list, dealer.stock);
    }
    return dealer.deal(*list, std::make_shared<SoloMode>(), std::move(rules), std::move(secret));
}

} // namespace

Invitation soloRound(const Choice& choice) {
    const auto suits = [choice](const Deal& deal) {
        return deal.mode->name() == SoloMode().name() && deal.source == choice.source &&
               deal.round.rules().name == choice.rules &&
               (!deal.source.builtIn() || deal.language == choice.language);
    };
    return {suits, dealSolo};
}

SharedMode readSolo(const Fields& /*file*/) {
    return std::make_shared<SoloMode>();
}

} // namespace hangman
