#include "modes/Ordinary.hpp"

#include "modes/Drill.hpp"
#include "modes/FirstWords.hpp"
#include "modes/SpellingMode.hpp"
#include "modes/WordPool.hpp"
#include "modes/dodger/DodgerMode.hpp"
#include "storage/Json.hpp"

namespace hangman {
namespace {

SharedMode modeFor(RuleKind kind) {
    switch (kind) {
    case RuleKind::Dodger:
        return ordinaryDodgerMode();
    case RuleKind::Drill:
        return std::make_shared<DrillMode>();
    case RuleKind::Spelling:
        return std::make_shared<SpellingMode>();
    case RuleKind::Standard:
        break;
    }
    return std::make_shared<OrdinaryMode>();
}

} // namespace

RoundLabels OrdinaryMode::labels(const Deal& deal, const LabelContext& /*context*/) const {
    const std::string& category = deal.round.secret().category;
    const Phrase words = joined({listTitle(deal.source, deal.listName),
                                 category == deal.listName ? Phrase() : listTitle(deal.source, category)},
                                " · ");
    return {.topic = words.empty() ? titled(deal.round.rules().title) : words,
            .offersDifficulty = !deal.source.forBeginners()};
}

NextStep OrdinaryMode::next(const Deal& /*deal*/, const Dealer& dealer) const {
    return dealOrdinary(dealer);
}

Deal dealOrdinary(const Dealer& dealer) {
    const RuleKind kind = dealer.rules.kind;
    if (kind == RuleKind::Dodger)
        return dealAgainstDodger(dealer, modeFor(kind));
    if (kind == RuleKind::Standard && dealer.choice.source.forBeginners() &&
        dealer.scope == Scope::Everything)
        return dealFirstWord(dealer);
    WordPool pool = poolFor(dealer);
    favourTrickyWords(pool, dealer);
    // A drill is not recorded, so it does not use up the player's deck of words.
    Entry secret = kind == RuleKind::Drill ? pool.any(dealer.rng)
                                           : dealer.decks.draw(*pool.list, pool.entries, dealer.rng);
    return dealer.deal(*pool.list, modeFor(kind), dealer.rules, std::move(secret));
}

ModeEntry ordinaryRound(const Choice& choice) {
    const auto suits = [choice](const Deal& deal) {
        return (deal.mode->name() == OrdinaryMode().name() || deal.mode->name() == firstWordsModeName) &&
               deal.source == choice.source && deal.round.rules().name == choice.rules &&
               (!deal.source.builtIn() || deal.language == choice.language ||
                deal.language == baseLanguage(choice.language));
    };
    return {suits, dealOrdinary};
}

SharedMode readOrdinary(const Fields& file) {
    RuleKind kind = RuleKind::Standard;
    file.object("rules").read("kind", kind, ruleKindNames);
    return modeFor(kind);
}

} // namespace hangman
