#include "wording/Messages.hpp"

#include "core/Text.hpp"

#include <algorithm>

namespace hangman {
namespace {

Phrase describeHit(const Arguments& letter, int places) {
    if (places <= 2)
        return places == 1 ? tr("Yes, there is one {letter}.", letter)
                           : tr("{letter} is there twice!", letter);
    return trn("{letter} is there {count} time!", "{letter} is there {count} times!", places, letter);
}

std::optional<Message> describeInSpellingTest(Outcome outcome) {
    switch (outcome) {
    case Outcome::RightWord:
        return Message{tr("That is the right spelling!"), Tone::Good};
    case Outcome::WrongWord:
        return Message{tr("That is not the right spelling."), Tone::Bad};
    case Outcome::ClueShown:
    case Outcome::Repeat:
        return Message{tr("Looking again counts as help.")};
    case Outcome::WrongLength:
        return Message{tr("That is far too long.")};
    case Outcome::EmptyWord:
        return Message{tr("Spell the whole word.")};
    default:
        return std::nullopt;
    }
}

Phrase describeWrongWord(int cost) {
    if (cost == 0)
        return tr("That is not the word, but it was free to try.");
    return trn("That is not the word. It cost {count} life.", "That is not the word. It cost {count} lives.",
               cost);
}

} // namespace

char32_t keyOfMove(const Round& round, const Move& move, Outcome outcome) {
    if (outcome == Outcome::LetterGiven)
        return std::get<TakeHint>(round.turns().back().move).letter;
    const auto* guess = std::get_if<GuessLetter>(&move);
    return guess != nullptr ? round.alphabet().keyFor(guess->letter).value_or(guess->letter) : 0;
}

Phrase nameOfLetter(char32_t letter, const Alphabet& alphabet, LetterCase letters) {
    const std::string shown = alphabet.shown({&letter, 1}, letters);
    return letters == LetterCase::Capitals ? verbatim(shown)
                                           : trIn("a small letter", "‘{letter}’", {{"letter", shown}});
}

Phrase spellOutPattern(const Round& round) {
    const std::u32string& pattern = round.position().pattern;
    std::vector<Phrase> parts;
    for (std::size_t at = 0; at < pattern.size();) {
        const std::size_t blanks =
            std::min(pattern.find_first_not_of(Position::hidden, at), pattern.size()) - at;
        if (blanks > 1)
            parts.push_back(trn("{count} blank", "{count} blanks", blanks));
        else if (blanks == 1)
            parts.push_back(trIn("a hidden letter", "blank"));
        else if (pattern[at] == Alphabet::gap)
            parts.push_back(trIn("between words", "gap"));
        else
            parts.push_back(verbatim(text::encode(round.alphabet().capital(pattern[at]))));
        at += std::max<std::size_t>(blanks, 1);
    }
    return joined(std::move(parts), ", ");
}

Phrase spellOut(std::string_view word) {
    std::vector<Phrase> letters;
    for (const char32_t character : text::decode(word))
        if (text::isLetter(character))
            letters.push_back(verbatim(text::encode(character)));
    return joined(std::move(letters), ", ");
}

Message describeOutcome(const Round& round, const Move& move, Outcome outcome, LetterCase letters) {
    if (const auto own =
            round.rules().kind == RuleKind::Spelling ? describeInSpellingTest(outcome) : std::nullopt)
        return *own;
    const char32_t key = keyOfMove(round, move, outcome);
    const Arguments letter{{"letter", nameOfLetter(key, round.alphabet(), letters)}};
    const bool pardoned = !isRefusal(outcome) && !round.untouched() && round.turns().back().freeMiss;
    switch (outcome) {
    case Outcome::Hit:
        return {describeHit(letter, round.placesOf(key)), Tone::Good};
    case Outcome::Miss:
        return pardoned ? Message{tr("No {letter}, but that one was free.", letter)}
                        : Message{tr("No {letter} in this one.", letter), Tone::Bad};
    case Outcome::RightWord:
        return {tr("That is the word!"), Tone::Good};
    case Outcome::WrongWord:
        return {describeWrongWord(pardoned ? 0 : round.rules().wrongWordCost), Tone::Bad};
    case Outcome::ClueShown:
        return {round.rules().hints == Hints::ClueOnly
                    ? tr("There is your clue.")
                    : tr("There is your clue. Another hint costs a life.")};
    case Outcome::LetterGiven:
        return {tr("Here is {letter}. It cost one life.", letter)};
    case Outcome::TimedOut:
        return {tr("Time ran out. That cost a life."), Tone::Bad};
    case Outcome::Repeat:
        if (key == 0 || round.guessed(key))
            return {key != 0 ? tr("You already tried {letter}.", letter)
                             : tr("You already tried that word.")};
        return {round.placesOf(key) > 0 ? tr("{letter} is already showing.", letter)
                                        : tr("A perk has already ruled out {letter}.", letter)};
    case Outcome::NotALetter:
        return {tr("That is not a letter.")};
    case Outcome::OutsideAlphabet:
        return {key != 0 ? tr("{letter} is not in this alphabet.", letter)
                         : tr("That has a letter which is not in this alphabet.")};
    case Outcome::EmptyWord:
        return {tr("Type a letter or a word first.")};
    case Outcome::WrongLength:
        return {trn("The word has {count} letter, and that has {typed}.",
                    "The word has {count} letters, and that has {typed}.", round.letterCount(),
                    {{"typed", round.alphabet().keysOf(std::get<GuessWord>(move).word).size()}})};
    case Outcome::LettersOnly:
        return {tr("Guess one letter at a time in this game.")};
    case Outcome::WordsOnly:
        return {tr("Spell the whole word.")};
    case Outcome::NoHints:
        return {round.rules().hints == Hints::ClueOnly ? tr("Hints do not give letters in this game.")
                                                       : tr("These rules have no hints.")};
    case Outcome::HintTakesLastLife:
        return {tr("A hint would take your last life.")};
    case Outcome::HintGivesLastLetter:
        return {tr("Only one letter is left. You must find it yourself.")};
    case Outcome::GaveUp:
    case Outcome::RoundOver:
        break;
    }
    return {};
}

Message describeClash(const Clash& clash, const Alphabet& alphabet, LetterCase letters) {
    const Arguments arguments{{"letter", nameOfLetter(clash.key, alphabet, letters)},
                              {"place", clash.place + 1}};
    if (clash.kind == Clash::Kind::OtherLetterThere)
        return {tr("Letter {place} is {letter}. Press Enter again to guess anyway.", arguments)};
    if (clash.kind == Clash::Kind::LetterMissed)
        return {tr("There is no {letter} in it. Press Enter again to guess anyway.", arguments)};
    return {tr("Every {letter} is already showing. Press Enter again to guess anyway.", arguments)};
}

Phrase describeLives(int lives) {
    return lives == 0 ? tr("No lives left") : trn("{count} life left", "{count} lives left", lives);
}

Phrase describeLives(const Round& round) {
    const int lives = round.lives();
    if (round.rules().kind == RuleKind::Drill || round.rules().kind == RuleKind::Spelling)
        return lives == 0 ? tr("No tries left") : trn("{count} try left", "{count} tries left", lives);
    return describeLives(lives);
}

Phrase descriptionOf(const Rules& rules) {
    return rules.description.empty() ? trn("{count} life.", "{count} lives.", rules.lives)
                                     : titled(rules.description);
}

std::vector<Phrase> rulesInBrief() {
    return {tr("Guess the hidden word, one letter at a time."), tr("A wrong letter costs a life."),
            tr("Find the word before your lives run out.")};
}

} // namespace hangman
