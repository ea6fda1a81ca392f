#include "game/Dealer.hpp"

#include <fmt/format.h>

namespace hangman {

Rules Dealer::rulesForGivenWord() const {
    return rules.kind == RuleKind::Spelling ? rules : rulesForGuessing();
}

Rules Dealer::rulesForGuessing() const {
    return rules.kind == RuleKind::Standard ? rules : ruleBook.named(classicRules);
}

Deal Dealer::deal(const WordList& list, SharedMode mode, Rules playedBy, Entry secret) const {
    constexpr int beginnersLives = 10;
    if (list.source.forBeginners() && playedBy.kind == RuleKind::Standard) {
        playedBy.lives = std::max(playedBy.lives, beginnersLives);
        playedBy.clueShown = true;
    }
    // Accents count where they have keys of their own.
    Alphabet alphabet = list.alphabet;
    if (const SharedList whole = wordLists.list(list.source); whole && whole->accents == Accents::Count)
        alphabet = playedBy.kind == RuleKind::Spelling
                       ? wordLists.library.languages().alphabetWithAccents(whole->entries, whole->language)
                       : whole->alphabet;
    // The id does not come from the seed: two runs with one seed still play different rounds.
    return {fmt::format("{:016x}", entropy()),
            list.source,
            list.name,
            list.language,
            std::move(mode),
            Round(std::move(playedBy), std::move(alphabet), std::move(secret)),
            wordLists.readingOf(list.source)};
}

Deal Dealer::dealGivenWord(const std::string& language, SharedMode mode, Rules playedBy, Entry secret) const {
    const WordList words{{}, "", language, wordLists.library.languages().alphabetFor({&secret, 1}, language)};
    return deal(words, std::move(mode), std::move(playedBy), std::move(secret));
}

} // namespace hangman
