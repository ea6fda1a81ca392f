#include "modes/dodger/Dodger.hpp"

#include "coach/Dodging.hpp"
#include "core/Text.hpp"
#include "wording/Terms.hpp"

#include <array>

namespace hangman {
namespace {

Phrase boastAbout(const std::string& wordLeft, const Round& round, LetterCase letters) {
    const Arguments word{{"word", round.alphabet().shown(text::decode(wordLeft), letters)}};
    if (round.turns().back().outcome == Outcome::WrongWord)
        return tr("It was {word} until you guessed it!", word);
    const std::array boasts{tr("I was thinking of {word}. Not any more!", word),
                            tr("That letter is in {word}, so I moved.", word),
                            tr("A moment ago I was in {word}. Too slow!", word)};
    return boasts.at(static_cast<std::size_t>(round.missCount()) % boasts.size());
}

} // namespace

Outcome Dodger::play(Round& round, const Move& move, const Lexicon& lexicon) {
    // A guessed word is turned into keys before the Dodger changes its word, since STRASSE has the right
    // length only while the word is Straße.
    const auto* word = std::get_if<GuessWord>(&move);
    const Move read = word != nullptr ? GuessWord{text::encode(round.keysOf(word->word))} : move;
    const Outcome honest = round.judge(read);
    if (isRefusal(honest))
        return honest;
    const std::string held = round.secret().word;
    round = dodge(round, read, lexicon);
    const Outcome outcome = round.play(read);
    if (round.over())
        round = withWellKnownWord(round, lexicon);
    m_wordLeft = honest != outcome && outcome != Outcome::Hit ? held : "";
    m_hidingPlaces.reset();
    return outcome;
}

Mood Dodger::moodIn(const Round& round) const {
    constexpr std::size_t few = 12;
    if (round.over())
        return round.status() == Status::Won ? Mood::Lost : Mood::Won;
    if (m_hidingPlaces <= 1U)
        return Mood::Worried;
    if (!m_wordLeft.empty() || m_unbeatable)
        return Mood::Won;
    return m_hidingPlaces <= few ? Mood::Uneasy : Mood::Calm;
}

Phrase Dodger::sayingIn(const Round& round, LetterCase letters) const {
    if (round.over())
        return round.status() == Status::Won ? tr("Caught! I had nowhere left to go.")
                                             : tr("I dodged, but all my answers are true for this word.");
    if (m_unbeatable)
        return tr("You cannot catch me now. Shall we stop?");
    if (!m_wordLeft.empty())
        return boastAbout(m_wordLeft, round, letters);
    if (moodIn(round) == Mood::Worried)
        return tr("Eek! This is my last word.");
    if (moodIn(round) == Mood::Uneasy)
        return tr("I am running out of places to hide…");
    if (round.untouched())
        return tr("Catch me if you can!");
    if (round.turns().back().outcome == Outcome::Hit)
        return tr("You can have that one. I can still hide.");
    const std::array teases{tr("Not even close!"), tr("Missed! I did not even have to try."),
                            tr("Cold, cold, cold!"), tr("Is that your best guess?")};
    return teases.at(static_cast<std::size_t>(round.missCount()) % teases.size());
}

RoundLabels Dodger::addedTo(RoundLabels labels, const Deal& deal, const LabelContext& context) const {
    if (!m_hidingPlaces) {
        const auto lexicon = lexiconOf(deal, context.wordLists);
        m_hidingPlaces = std::max<std::size_t>(1, hidingPlacesOf(deal.round, *lexicon).size());
        m_unbeatable = !deal.round.over() && (m_unbeatable || cannotBeBeaten(deal.round, *lexicon));
    }
    labels.winHeadline = tr("You caught the Dodger!");
    labels.opening = tr("Watch out! I change my word to dodge you, but I never lie.");
    labels.opponent = {dodgerName(), moodIn(deal.round), sayingIn(deal.round, context.letters),
                       trn("{count} word to hide in", "{count} words to hide in", *m_hidingPlaces),
                       m_unbeatable};
    return labels;
}

} // namespace hangman
