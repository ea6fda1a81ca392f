#pragma once

#include "core/Alphabet.hpp"
#include "core/Entry.hpp"
#include "core/Position.hpp"
#include "core/Rules.hpp"

#include <variant>

namespace hangman {

struct GuessLetter {
    char32_t letter = 0;
};
struct GuessWord {
    std::string word;
};
struct TakeHint {
    char32_t letter = 0; // The round fills this in, so that a replay gives the same letter.
};
struct TimeOut {};
struct GiveUp {};
using Move = std::variant<GuessLetter, GuessWord, TakeHint, TimeOut, GiveUp>;

enum class Outcome {
    Hit,
    Miss,
    RightWord,
    WrongWord,
    ClueShown,
    LetterGiven,
    TimedOut,
    GaveUp,
    // The rest are refusals: they leave the round as it was.
    Repeat,
    NotALetter,
    OutsideAlphabet,
    EmptyWord,
    WrongLength,
    LettersOnly,
    WordsOnly,
    NoHints,
    HintTakesLastLife,
    HintGivesLastLetter,
    RoundOver,
};
constexpr bool isRefusal(Outcome outcome) {
    return outcome >= Outcome::Repeat;
}

struct Turn {
    Move move;
    Outcome outcome;
    std::optional<FreeMiss> freeMiss;
};

enum class Status { Playing, Won, Lost, DrillOver };
enum class KeyState { Unused, Hit, Miss };

// One character of the word as the player sees it.
struct Slot {
    enum class State { Given, Hidden, Found, NeverFound };
    State state;
    std::u32string glyph; // It is empty while the letter is hidden.
    char32_t key;         // It is 0 while the letter is hidden.
};

// A round is its rules, its word and its moves. Play, resuming and review all go through play().
class Round {
public:
    Round(Rules rules, Alphabet alphabet, Entry secret);

    Outcome play(const Move& move);
    // Returns what play() would return, without playing the move.
    Outcome judge(const Move& move) const;
    // Converts a whole-word guess to keys, one for each place on the board.
    std::u32string keysOf(std::string_view word) const;
    // Returns a copy of the round with the same moves played against another word.
    Round replayedWith(Entry secret) const;

    void setSecondsPerGuess(int seconds) { m_rules.secondsPerGuess = seconds; }

    const Rules& rules() const { return m_rules; }
    const Alphabet& alphabet() const { return m_alphabet; }
    const Entry& secret() const { return m_secret; }
    const std::u32string& spelling() const { return m_spelling; }
    const std::vector<Turn>& turns() const { return m_turns; }
    const Position& position() const { return m_position; }
    Status status() const { return m_status; }
    bool over() const { return m_status != Status::Playing; }

    int lives() const { return m_position.lives; }
    int livesLost() const { return m_rules.lives - lives(); }
    int letterCount() const;
    int guessCount() const;
    // Counts wrong letters, wrong words and time-outs, whether or not they cost a life.
    int missCount() const;
    // Counts the misses that no perk made free.
    int paidMissCount() const;
    // Whether the player guessed this key. A key that a hint or a perk revealed does not count.
    bool guessed(char32_t key) const;
    int placesOf(char32_t key) const;
    KeyState keyState(char32_t key) const;
    std::vector<Slot> slots() const;
    // This also covers the picture, which is shown with the clue or in place of it.
    bool clueShown() const;
    // Until the round is over, the clue has a blank wherever it would give the word away.
    std::string clue() const;
    // Whether a hint or a shown clue rules out a record.
    bool assisted() const;
    // Whether the next hint would be the clue, and not a letter.
    bool clueIsNextHint() const { return hasClue() && !clueShown(); }
    // Whether the player asked for a clue or a letter.
    bool helped() const { return saw(Outcome::ClueShown) || saw(Outcome::LetterGiven); }
    // Returns the wrong spellings as they were typed. Only a spelling test has any.
    std::vector<std::string> misspellings() const;
    bool untouched() const { return m_turns.empty(); }
    bool restartIsLoss() const;
    // Whether the round ended in a win or a loss that belongs in the records.
    bool counts() const;

private:
    Outcome judgeLetter(char32_t letter) const;
    Outcome judgeWord(std::string_view word) const;
    Outcome judgeSpelling(std::string_view typed) const;
    Outcome judgeHint() const;
    bool hasClue() const { return !m_secret.clue.empty() || !m_secret.picture.empty(); }
    std::u32string hiddenKeys() const;
    std::optional<FreeMiss> freeMissFor(const Move& move, Outcome outcome) const;
    char32_t hintLetter(char32_t wanted) const;
    bool saw(Outcome outcome) const;
    bool atStake() const;
    Move apply(const Move& move, Outcome outcome);

    Rules m_rules;
    Alphabet m_alphabet;
    Entry m_secret;
    std::u32string m_spelling;
    Position m_position;
    std::vector<Turn> m_turns;
    Status m_status = Status::Playing;
};

} // namespace hangman
