#pragma once

#include "game/RoundLabels.hpp"

namespace hangman {

// The Dodger's state in one round, for any mode that uses it. Everything that it says is true.
class Dodger {
public:
    // Changes the round's word if that helps it, and then plays the move.
    Outcome play(Round& round, const Move& move, const Lexicon& lexicon);
    // Adds the Dodger's card and warning to the labels.
    RoundLabels addedTo(RoundLabels labels, const Deal& deal, const LabelContext& context) const;

private:
    Mood moodIn(const Round& round) const;
    Phrase sayingIn(const Round& round, LetterCase letters) const;

    std::string m_wordLeft; // The Dodger dropped this word at the last guess, which would have been a hit.
    // These are cached for each move, since they are slow to work out.
    mutable std::optional<std::size_t> m_hidingPlaces;
    mutable bool m_unbeatable = false;
};

} // namespace hangman
