#include "modes/Challenge.hpp"

namespace hangman {
namespace {

class ChallengeMode final : public Mode {
public:
    std::string_view name() const override { return "challenge"; }
    Traits traits() const override {
        return {Counts::Never, Lasts::OneRound, OnSkip::Reveal, Follows::Nothing};
    }
    RoundLabels labels(const Deal& deal, const LabelContext& /*context*/) const override {
        return {.topic = tr("A friend’s challenge"),
                .shareLine = shareLine("✉", deal.round.status() == Status::Won, marksOf(deal.round))};
    }
    NextStep next(const Deal& /*deal*/, const Dealer& /*dealer*/) const override { return ToOrdinaryRound{}; }
};

} // namespace

ModeEntry challenge(const Entry& secret) {
    return {[secret](const Deal& deal) {
                return deal.mode->name() == ChallengeMode().name() && deal.round.secret() == secret;
            },
            // No language is given, since a code must play the same whatever language a player has chosen.
            [secret](const Dealer& dealer) {
                return dealer.dealGivenWord("", std::make_shared<ChallengeMode>(), dealer.rulesForGuessing(),
                                            secret);
            }};
}

SharedMode readChallenge(const Fields& /*file*/) {
    return std::make_shared<ChallengeMode>();
}

} // namespace hangman
