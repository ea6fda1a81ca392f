#pragma once

#include "core/Round.hpp"
#include "screens/shell/TextEntry.hpp"

namespace hangman::screens {

// The Guess Word card has a box for each letter, and replaces the keys while it is open.
class GuessWordCard {
public:
    struct Cancelled {};
    // The answer is empty until the player cancels or sends a word that fills the boxes.
    using Answer = std::variant<std::monostate, Cancelled, GuessWord>;

    explicit GuessWordCard(const Round& round);

    Answer show(ScreenContext& context, const Round& round, ui::Rect area);
    void complain(Phrase complaint) { m_entry.complain(std::move(complaint)); }

private:
    Phrase objectionTo(const GuessWord& guess, const Round& round, LetterCase letters);

    TextEntry m_entry;
    LastSeen<std::string> m_wrongGuess;
};

} // namespace hangman::screens
