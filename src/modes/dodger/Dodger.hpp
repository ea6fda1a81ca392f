#pragma once

#include "game/RoundLabels.hpp"

namespace hangman {

// The Dodger as a character in one round, for any mode that meets it. All that it says is true.
class Dodger {
public:
    // Changes the round's word if that helps it, and then plays the move.
    Outcome play(Round& round, const Move& move, const Lexicon& lexicon);
    // Adds its card and its warning.
    RoundLabels addedTo(RoundLabels labels, const Deal& deal, const LabelContext& context) const;

private:
    Mood moodIn(const Round& round) const;
    Phrase sayingIn(const Round& round, LetterCase letters) const;

    std::string m_wordLeft; // It left this word at the last guess, which would have been a hit.
    mutable std::optional<std::size_t>
        m_hidingPlaces; // They are counted once for each move, since that is slow.
};

} // namespace hangman
