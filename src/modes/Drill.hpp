#pragma once

#include "modes/Ordinary.hpp"
#include "wording/Messages.hpp"

namespace hangman {

// A fixed number of guesses, which nobody wins or loses.
class DrillMode final : public OrdinaryMode {
public:
    Traits traits() const override {
        return {Counts::Never, Lasts::NotSaved, OnSkip::Reveal, Follows::WholeChoice};
    }

    RoundLabels labels(const Deal& deal, const LabelContext& context) const override {
        RoundLabels labels = OrdinaryMode::labels(deal, context);
        labels.opening = descriptionOf(deal.round.rules());
        return labels;
    }
};

} // namespace hangman
