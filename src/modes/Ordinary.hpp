#pragma once

#include "game/Mode.hpp"

namespace hangman {

// A round that is dealt from the player's choice. Each non-standard kind of rules has a subclass.
class OrdinaryMode : public Mode {
public:
    std::string_view name() const override { return "solo"; }
    Traits traits() const override {
        return {Counts::ForThePlayer, Lasts::OneRound, OnSkip::Reveal, Follows::WholeChoice};
    }
    RoundLabels labels(const Deal& deal, const LabelContext& context) const override;
    NextStep next(const Deal& deal, const Dealer& dealer) const override;
};

// These pick the mode by the kind of the rules.
ModeEntry ordinaryRound(const Choice& choice);
Deal dealOrdinary(const Dealer& dealer);
SharedMode readOrdinary(const Fields& file);

} // namespace hangman
