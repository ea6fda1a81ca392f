#include "modes/dodger/DodgerMode.hpp"

#include "coach/Dodging.hpp"
#include "modes/Ordinary.hpp"
#include "modes/WordPool.hpp"
#include "modes/dodger/Dodger.hpp"

#include <algorithm>

namespace hangman {
namespace {

Deal dealFromMenu(Dealer dealer);

class DodgerMode final : public OrdinaryMode {
public:
    enum class Chosen { AsRules, FromMenu };

    explicit DodgerMode(Chosen chosen) : m_chosen(chosen) {}

    std::string_view name() const override { return fromMenu() ? "duel" : OrdinaryMode::name(); }
    Traits traits() const override {
        return {Counts::ForThePlayer, Lasts::OneRound, OnSkip::Reveal,
                fromMenu() ? Follows::Nothing : Follows::WholeChoice};
    }
    NextStep next(const Deal& /*deal*/, const Dealer& dealer) const override {
        return fromMenu() ? dealFromMenu(dealer) : dealOrdinary(dealer);
    }

    Outcome play(Deal& deal, const Move& move, WordLists& wordLists) const override {
        const auto further = std::make_shared<DodgerMode>(*this);
        deal.mode = further;
        return further->m_dodger.play(deal.round, move, *lexiconOf(deal, wordLists));
    }

    RoundLabels labels(const Deal& deal, const LabelContext& context) const override {
        RoundLabels labels = fromMenu() ? RoundLabels() : OrdinaryMode::labels(deal, context);
        // These rounds have records of their own, and do not count for the streak.
        labels.stats = statsOf(tallyAt(context.records.byRules, deal.round.rules().name));
        labels.stats.front().name = tr("Your wins");
        labels.streak = Phrase();
        return m_dodger.addedTo(std::move(labels), deal, context);
    }

private:
    bool fromMenu() const { return m_chosen == Chosen::FromMenu; }

    Chosen m_chosen;
    Dodger m_dodger;
};

Deal dealFromMenu(Dealer dealer) {
    dealer.choice.setSource({});
    dealer.rules = dealer.ruleBook.named(dodgerRules);
    return dealAgainstDodger(dealer, std::make_shared<DodgerMode>(DodgerMode::Chosen::FromMenu));
}

int livesAgainstDodger(const Entry& secret, const WordList& list, const Dealer& dealer) {
    const auto length = static_cast<int>(list.alphabet.keysOf(secret.word).size());
    const auto known = dealer.rules.livesByLength.find(length);
    if (list.source.builtIn() && hasDictionary(list.language) && known != dealer.rules.livesByLength.end())
        return known->second;
    // The solver knows which few words the game has in this language, and the player cannot.
    constexpr int fewestWithUnknownWords = 8;
    return std::max(livesToDeal(*dealer.wordLists.lexicon(list.source, list.language), length),
                    list.source.builtIn() ? fewestWithUnknownWords : 1);
}

} // namespace

Deal dealAgainstDodger(Dealer dealer, SharedMode mode) {
    const WordPool pool = poolFor(dealer, suitsDodger);
    if (pool.entries.empty()) {
        dealer.notices.add(tr("{rules} needs single words and “{list}” has none, so the classic rules apply.",
                              {{"rules", titled(dealer.rules.title)}, {"list", pool.list->name}}));
        dealer.rules = dealer.ruleBook.named(classicRules);
        return dealOrdinary(dealer);
    }
    // The word will change, so a clue or a category would be a lie.
    Entry secret{pool.any(dealer.rng).word};
    dealer.rules.lives = livesAgainstDodger(secret, *pool.list, dealer);
    return dealer.deal(*pool.list, std::move(mode), dealer.rules, std::move(secret));
}

ModeEntry againstTheDodger() {
    return {[](const Deal& deal) { return deal.mode->name() == "duel"; }, dealFromMenu};
}

SharedMode readDodger(const Fields& /*file*/) {
    return std::make_shared<DodgerMode>(DodgerMode::Chosen::FromMenu);
}

SharedMode ordinaryDodgerMode() {
    return std::make_shared<DodgerMode>(DodgerMode::Chosen::AsRules);
}

} // namespace hangman
