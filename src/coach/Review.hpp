#pragma once

#include "coach/Lexicon.hpp"
#include "core/Round.hpp"

namespace hangman {

enum class Verdict {
    GoodChoice,
    Lucky,     // An unlikely guess hit.
    Deduced,   // A guess hit that only the category or the clue made likely.
    BadLuck,   // A sound guess missed.
    Dodged,    // A sound guess missed while the Dodger could change its word.
    BadChoice, // An unlikely guess missed.
    NoGuess,   // The turn was a hint or a time-out.
};
Phrase describe(Verdict verdict);

struct ReviewStep {
    Phrase guess; // Examples are "E", "PENGUIN" and "Hint".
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
    std::vector<Word> words; // Words in the secret's category come first.
    std::size_t others = 0;
    Phrase legend; // Explains why some words are marked.
};

struct Review {
    std::vector<ReviewStep> steps;
    std::optional<std::size_t> turningPoint;
    Phrase tip;
    Shortlist shortlist;
    Phrase turningPointText;
    Phrase whyText;    // Explains why the coach once chose a less likely letter than the player.
    Phrase coachText;  // Says how the coach would have done.
    Phrase sourceText; // Says which words the figures are based on.
};

// Reviews a finished round. It can take a second, so the window runs it on another thread.
Review reviewRound(const Round& round, const Lexicon& lexicon, LetterCase letters = LetterCase::Capitals);
// Returns how many misses the coach makes on the round's word. It takes as long as a review.
int parOf(const Round& round, const Lexicon& lexicon);
Phrase describeAgainstPar(const Round& ended, int par);

// Returns a phrase such as "a dictionary of 38,000 words".
Phrase describeSource(const Lexicon& lexicon);

} // namespace hangman
