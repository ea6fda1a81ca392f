#pragma once

#include "modes/Ordinary.hpp"

namespace hangman {

// Turns any mode's labels into those of a spelling test.
inline RoundLabels asSpellingTest(RoundLabels labels) {
    if (labels.opening.empty())
        labels.opening = tr("Spell the whole word.");
    labels.board = Board::Spelling;
    labels.offersDifficulty = false;
    labels.winDetail = tr("That is the right spelling!");
    labels.hasReview = false;
    return labels;
}

// A spelling test, in which each word is spoken and the player types it whole.
class SpellingMode final : public OrdinaryMode {
public:
    RoundLabels labels(const Deal& deal, const LabelContext& context) const override {
        return asSpellingTest(OrdinaryMode::labels(deal, context));
    }
};

} // namespace hangman
