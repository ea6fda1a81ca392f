#include "screens/round/GuessWordCard.hpp"

#include "core/Text.hpp"
#include "core/WordGuess.hpp"
#include "wording/Messages.hpp"

#include <algorithm>

namespace hangman::screens {

GuessWordCard::GuessWordCard(const Round& round)
    : m_entry({.title = tr("Type the word, or just its missing letters"),
               .submitLabel = trIn("button", "Guess"),
               .alphabet = round.alphabet(),
               .kind = ui::TextBuffer::Kind::Letters}) {}

// A guess that contradicts the board is pointed out once, for free. Sending it again plays it.
Phrase GuessWordCard::objectionTo(const GuessWord& guess, const Round& round, LetterCase letters) {
    if (round.judge(guess) != Outcome::WrongWord || !m_wrongGuess.changedTo(guess.word))
        return {};
    const std::vector<Clash> clashes = clashesWith(round.position(), round.keysOf(guess.word));
    return clashes.empty() ? Phrase() : describeClash(clashes.front(), round.alphabet(), letters).text;
}

GuessWordCard::Answer GuessWordCard::show(ScreenContext& context, const Round& round, ui::Rect area) {
    const TextEntry::Action action = m_entry.show(context, area, &round);
    if (action != TextEntry::Action::Submit)
        return action == TextEntry::Action::Cancel ? Answer(Cancelled{}) : Answer();

    GuessWord guess{m_entry.text()};
    std::ptrdiff_t empty = 0;
    if (round.judge(guess) == Outcome::WrongLength) {
        const std::u32string boxes =
            fillBoxes(round.alphabet().keysOf(guess.word), round.position(), round.alphabet()).keys;
        empty = std::ranges::count(boxes, Position::hidden);
        guess.word = text::encode(boxes);
    }
    const Phrase objection = empty > 0
                                 ? trn("{count} box is still empty.", "{count} boxes are still empty.", empty)
                                 : objectionTo(guess, round, context.settings.letters);
    if (objection.empty())
        return guess;
    complain(objection);
    context.ui.cue(ui::Cue::Nudge);
    return {};
}

} // namespace hangman::screens
