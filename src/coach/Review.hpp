#pragma once

#include "coach/Lexicon.hpp"
#include "core/Round.hpp"

namespace hangman {

enum class Verdict {
    GoodChoice,
    Lucky,     // a long shot that hit
    Deduced,   // a long shot but for the category or the clue, and it hit
    BadLuck,   // a sound choice that missed
    Dodged,    // a sound choice that the evil opponent would not let hit
    BadChoice, // a long shot that missed
    NoGuess,   // a hint or a time-out
};
Phrase describe(Verdict verdict);

struct ReviewStep {
    Phrase guess; // "E", "PENGUIN", "Hint"
    bool hit = false;
    bool wholeWord = false;
    std::size_t wordsBefore = 0;
    std::size_t wordsAfter = 0;
    double chance = 0;
    std::string coachLetter;
    double coachChance = 0;
    Verdict verdict = Verdict::NoGuess;
};

// Some of the words that fitted at one moment of a round.
struct Shortlist {
    struct Word {
        std::string text;
        bool inCategory;
    };

    Phrase heading;
    std::vector<Word> words; // those in the category first
    std::size_t others = 0;
    Phrase legend; // what the marked ones are
};

struct Review {
    std::vector<ReviewStep> steps;
    std::optional<std::size_t> turningPoint;
    Phrase tip;
    Shortlist shortlist;
    Phrase turningPointText;
    Phrase whyText;    // why its letter was once less likely than the player's
    Phrase coachText;  // how the coach would have done
    Phrase sourceText; // which words the figures are about
};

// For a finished round. It can take a second, so the window runs it on another thread.
Review reviewRound(const Round& round, const Lexicon& lexicon, LetterCase letters = LetterCase::Capitals);
// The misses that the coach makes on a round's word. It takes as long as a review.
int parOf(const Round& round, const Lexicon& lexicon);
Phrase describeAgainstPar(const Round& ended, int par);

// "a dictionary of 38,000 words", and so on.
Phrase describeSource(const Lexicon& lexicon);

} // namespace hangman
