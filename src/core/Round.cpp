#include "core/Round.hpp"

#include "core/Clue.hpp"
#include "core/Spelling.hpp"
#include "core/Text.hpp"
#include "core/WordGuess.hpp"

#include <algorithm>

namespace hangman {

Round::Round(Rules rules, Alphabet alphabet, Entry secret)
    : m_rules(std::move(rules)), m_alphabet(std::move(alphabet)), m_secret(std::move(secret)) {
    m_alphabet.cover(m_secret.word);
    m_spelling = m_alphabet.spell(m_secret.word);
    m_position.pattern = blankPattern(m_spelling);
    for (const char32_t key : m_rules.perkEffects.given)
        if (m_alphabet.has(key) && hiddenKeys() != std::u32string{key})
            m_position.answer(key, m_spelling);
    m_position.lives = m_rules.lives;
}

Outcome Round::play(const Move& move) {
    const Outcome outcome = judge(move);
    if (isRefusal(outcome))
        return outcome;
    const int livesBefore = lives();
    const std::optional<FreeMiss> freeMiss = freeMissFor(move, outcome);
    m_turns.push_back({apply(move, outcome), outcome, freeMiss});
    if (freeMiss)
        m_position.lives = livesBefore;

    if (m_rules.kind == RuleKind::Drill) {
        m_position.lives = livesBefore - 1;
        if (lives() == 0 || outcome == Outcome::GaveUp)
            m_status = Status::DrillOver;
    } else if (outcome == Outcome::RightWord || m_position.solved()) {
        m_status = Status::Won;
    } else if (lives() == 0 || outcome == Outcome::GaveUp) {
        m_status = Status::Lost;
    }
    return outcome;
}

std::optional<FreeMiss> Round::freeMissFor(const Move& move, Outcome outcome) const {
    const auto unused = [this](FreeMiss freeMiss) {
        return m_rules.perkEffects.freeMisses.contains(freeMiss) &&
               std::ranges::count(m_turns, std::optional(freeMiss), &Turn::freeMiss) == 0;
    };
    if (outcome == Outcome::WrongWord && unused(FreeMiss::WrongWord))
        return FreeMiss::WrongWord;
    if (outcome != Outcome::Miss)
        return std::nullopt;
    if (guessCount() == 0 && unused(FreeMiss::Opening))
        return FreeMiss::Opening;
    const bool afterTwoHits =
        m_turns.size() >= 2 && std::all_of(m_turns.end() - 2, m_turns.end(),
                                           [](const Turn& turn) { return turn.outcome == Outcome::Hit; });
    if (afterTwoHits && m_rules.perkEffects.freeMisses.contains(FreeMiss::AfterRun))
        return FreeMiss::AfterRun;
    if (text::isVowel(std::get<GuessLetter>(move).letter) && unused(FreeMiss::Vowel))
        return FreeMiss::Vowel;
    return std::nullopt;
}

// Returns the move as it is stored.
Move Round::apply(const Move& move, Outcome outcome) {
    if (const auto* guess = std::get_if<GuessLetter>(&move)) {
        const char32_t key = m_alphabet.keyFor(guess->letter).value();
        m_position.answer(key, m_spelling);
        return GuessLetter{key};
    }
    if (outcome == Outcome::LetterGiven) {
        const char32_t key = hintLetter(std::get<TakeHint>(move).letter);
        m_position.answer(key, m_spelling);
        --m_position.lives;
        return TakeHint{key};
    }
    if (const auto* guess = std::get_if<GuessWord>(&move)) {
        if (outcome == Outcome::WrongWord) {
            m_position.wrongWords.push_back(keysOf(guess->word));
            m_position.lives = std::max(0, lives() - m_rules.wrongWordCost);
        }
        return GuessWord{m_rules.kind == RuleKind::Spelling ? text::tidy(guess->word)
                                                            : text::encode(keysOf(guess->word))};
    }
    if (outcome == Outcome::TimedOut)
        --m_position.lives;
    if (outcome == Outcome::ClueShown)
        m_position.lives -= m_rules.perkEffects.clueCost;
    return move;
}

Outcome Round::judge(const Move& move) const {
    if (over())
        return Outcome::RoundOver;
    if (const auto* guess = std::get_if<GuessLetter>(&move))
        return judgeLetter(guess->letter);
    if (const auto* guess = std::get_if<GuessWord>(&move))
        return judgeWord(guess->word);
    if (std::holds_alternative<TakeHint>(move))
        return judgeHint();
    return std::holds_alternative<TimeOut>(move) ? Outcome::TimedOut : Outcome::GaveUp;
}

Outcome Round::judgeLetter(char32_t letter) const {
    if (m_rules.kind == RuleKind::Spelling)
        return Outcome::WordsOnly;
    if (!text::isLetter(letter))
        return Outcome::NotALetter;
    const auto key = m_alphabet.keyFor(letter);
    if (!key)
        return Outcome::OutsideAlphabet;
    if (m_position.tried(*key) && m_rules.kind != RuleKind::Drill)
        return Outcome::Repeat;
    return placesOf(*key) > 0 ? Outcome::Hit : Outcome::Miss;
}

Outcome Round::judgeWord(std::string_view word) const {
    if (m_rules.kind == RuleKind::Drill)
        return Outcome::LettersOnly;
    const std::u32string keys = keysOf(word);
    if (keys.empty())
        return Outcome::EmptyWord;
    if (m_rules.kind == RuleKind::Spelling)
        return judgeSpelling(word);
    if (std::ssize(keys) != letterCount())
        return Outcome::WrongLength;
    if (!m_alphabet.hasAll(keys))
        return Outcome::OutsideAlphabet;
    if (std::ranges::find(m_position.wrongWords, keys) != m_position.wrongWords.end())
        return Outcome::Repeat;
    return keys == withoutGaps(m_spelling) ? Outcome::RightWord : Outcome::WrongWord;
}

// Any length is accepted, since the player must also know how many letters the word has.
Outcome Round::judgeSpelling(std::string_view typed) const {
    if (text::decode(text::tidy(typed)).size() > maxWordCharacters)
        return Outcome::WrongLength;
    if (!m_alphabet.hasAll(m_alphabet.keysOf(typed)))
        return Outcome::OutsideAlphabet;
    return spellsRight(typed, m_secret.word, m_alphabet) ? Outcome::RightWord : Outcome::WrongWord;
}

Outcome Round::judgeHint() const {
    if (m_rules.hints == Hints::None || m_rules.kind == RuleKind::Drill)
        return Outcome::NoHints;
    // A spelling test's one hint is another look at the word.
    if (m_rules.kind == RuleKind::Spelling)
        return helped() ? Outcome::Repeat : Outcome::ClueShown;
    if (clueIsNextHint())
        return lives() > m_rules.perkEffects.clueCost ? Outcome::ClueShown : Outcome::HintTakesLastLife;
    if (m_rules.hints == Hints::ClueOnly)
        return Outcome::NoHints;
    if (lives() <= 1)
        return Outcome::HintTakesLastLife;
    return hiddenKeys().size() <= 1 ? Outcome::HintGivesLastLetter : Outcome::LetterGiven;
}

Round Round::replayedWith(Entry secret) const {
    Round other(m_rules, m_alphabet, std::move(secret));
    for (const Turn& turn : m_turns)
        other.play(turn.move);
    return other;
}

std::u32string Round::hiddenKeys() const {
    std::u32string keys;
    for (const char32_t key : withoutGaps(m_spelling))
        if (!m_position.tried(key) && keys.find(key) == std::u32string::npos)
            keys += key;
    return keys;
}

// A hint costs a life, so it gives the letter that uncovers most.
char32_t Round::hintLetter(char32_t wanted) const {
    const std::u32string keys = hiddenKeys();
    if (keys.find(wanted) != std::u32string::npos)
        return wanted;
    return *std::ranges::max_element(keys, {}, [this](char32_t key) { return placesOf(key); });
}

std::u32string Round::keysOf(std::string_view word) const {
    const std::u32string keys = m_alphabet.keysOf(word);
    const std::u32string secret = withoutGaps(m_spelling);
    return spellsOut(keys, secret) ? secret : fittedToBoard(keys, m_position, m_alphabet);
}

int Round::letterCount() const {
    return static_cast<int>(m_spelling.size()) - placesOf(Alphabet::gap);
}

int Round::guessCount() const {
    return static_cast<int>(std::ranges::count_if(m_turns, [](const Turn& turn) {
        return std::holds_alternative<GuessLetter>(turn.move) || std::holds_alternative<GuessWord>(turn.move);
    }));
}

int Round::missCount() const {
    return static_cast<int>(std::ranges::count_if(m_turns, [](const Turn& turn) {
        return turn.outcome == Outcome::Miss || turn.outcome == Outcome::WrongWord ||
               turn.outcome == Outcome::TimedOut;
    }));
}

int Round::paidMissCount() const {
    return missCount() - static_cast<int>(std::ranges::count_if(
                             m_turns, [](const Turn& turn) { return turn.freeMiss.has_value(); }));
}

bool Round::guessed(char32_t key) const {
    return std::ranges::any_of(m_turns, [key](const Turn& turn) {
        const auto* guess = std::get_if<GuessLetter>(&turn.move);
        return guess != nullptr && guess->letter == key;
    });
}

int Round::placesOf(char32_t key) const {
    return static_cast<int>(std::ranges::count(m_spelling, key));
}

KeyState Round::keyState(char32_t key) const {
    if (!m_position.tried(key))
        return KeyState::Unused;
    return placesOf(key) > 0 ? KeyState::Hit : KeyState::Miss;
}

std::vector<Slot> Round::slots() const {
    std::vector<Slot> slots;
    for (const char32_t character : m_alphabet.characters(m_secret.word)) {
        if (text::isMark(character) && !slots.empty()) {
            if (slots.back().state != Slot::State::Hidden)
                slots.back().glyph += character;
            continue;
        }
        const char32_t key = m_spelling[slots.size()];
        if (key == Alphabet::gap)
            slots.push_back({Slot::State::Given, {character}, key});
        else if (m_position.tried(key))
            slots.push_back({Slot::State::Found, {character}, key});
        else if (over())
            slots.push_back({Slot::State::NeverFound, {character}, key});
        else
            slots.push_back({Slot::State::Hidden, {}, 0});
    }
    return slots;
}

bool Round::saw(Outcome outcome) const {
    return std::ranges::find(m_turns, outcome, &Turn::outcome) != m_turns.end();
}

bool Round::clueShown() const {
    const int comesAfter = m_rules.perkEffects.clueAfterMisses;
    return hasClue() &&
           (m_rules.clueShown || saw(Outcome::ClueShown) || (comesAfter > 0 && missCount() >= comesAfter));
}

std::string Round::clue() const {
    return over() ? m_secret.clue : clueWithoutWord(m_secret, m_alphabet);
}

bool Round::assisted() const {
    return clueShown() || helped();
}

std::vector<std::string> Round::misspellings() const {
    std::vector<std::string> typed;
    for (const Turn& turn : m_turns)
        if (m_rules.kind == RuleKind::Spelling && turn.outcome == Outcome::WrongWord)
            typed.push_back(std::get<GuessWord>(turn.move).word);
    return typed;
}

// Whether leaving the round would count as a loss. A guess of Z does not count, since tapping Z to restart
// guesses it first.
bool Round::atStake() const {
    return m_rules.kind != RuleKind::Drill && std::ranges::any_of(m_turns, [](const Turn& turn) {
               const auto* guess = std::get_if<GuessLetter>(&turn.move);
               return guess != nullptr
                          ? guess->letter != U'z'
                          : turn.outcome != Outcome::ClueShown && turn.outcome != Outcome::GaveUp;
           });
}

bool Round::restartIsLoss() const {
    return !over() && atStake();
}

bool Round::counts() const {
    return m_status == Status::Won || (m_status == Status::Lost && (atStake() || !saw(Outcome::GaveUp)));
}

} // namespace hangman
