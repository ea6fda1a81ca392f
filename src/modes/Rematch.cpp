#include "modes/Rematch.hpp"

namespace hangman {
namespace {

class RematchMode final : public Mode {
public:
    std::string_view name() const override { return "rematch"; }
    Traits traits() const override {
        return {Counts::ForThePlayer, Lasts::OneRound, OnSkip::KeepSecret, Follows::Nothing};
    }
    NextStep next(const Deal& /*deal*/, const Dealer& /*dealer*/) const override { return ToOrdinaryRound{}; }
    void addToResult(Result& result) const override { result.rematch = true; }

    RoundLabels labels(const Deal& deal, const LabelContext& /*context*/) const override {
        return {.topic = tr("Rematch · {category}", {{"category", titled(deal.round.secret().category)}}),
                .opening = tr("You missed this word before. Try it again!")};
    }
};

} // namespace

ModeEntry rematch(const std::string& language, const Entry& missed) {
    return {[missed](const Deal& deal) {
                return deal.mode->name() == RematchMode().name() && deal.round.secret().word == missed.word;
            },
            [language, missed](const Dealer& dealer) {
                return dealer.deal(*dealer.wordLists.library.words(language), std::make_shared<RematchMode>(),
                                   dealer.rulesForGuessing(), missed);
            }};
}

SharedMode readRematch(const Fields& /*file*/) {
    return std::make_shared<RematchMode>();
}

} // namespace hangman
