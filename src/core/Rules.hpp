#pragma once

#include "core/Names.hpp"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace hangman {

enum class RuleKind {
    Standard,
    Dodger,   // The word may change, as long as every answer stays true.
    Drill,    // Each guess uses a try, and nobody wins or loses.
    Spelling, // The player is told the word, and must spell all of it.
};
constexpr Names<RuleKind, 4> ruleKindNames{{"standard", "evil", "drill", "spelling"}};

constexpr int maxLives = 26;

// A kind of miss that costs no life.
enum class FreeMiss {
    Vowel,     // The first wrong vowel is free.
    Opening,   // A miss on the first guess is free.
    AfterRun,  // A miss after two hits in a row is free.
    WrongWord, // The first wrong word is free.
};
constexpr Names<FreeMiss, 4> freeMissNames{{"vowel", "opening", "after-run", "wrong-word"}};

// What a Journey changes in a round.
struct PerkEffects {
    std::u32string given; // These keys are answered free before the first guess.
    std::set<FreeMiss> freeMisses;
    int clueCost = 0;           // The cost is in lives.
    int clueAfterMisses = 0;    // If 0, misses never reveal the clue.
    int guessesDodged = 0;      // If 0, the Dodger may dodge every guess.
    bool wellKnownOnly = false; // Limits the Dodger to words that have a category.

    bool operator==(const PerkEffects&) const = default;
};

enum class Hints { None, ClueOnly, ClueThenLetters };

struct Rules {
    std::string name;
    std::string title;
    std::string description; // It may be empty.
    RuleKind kind = RuleKind::Standard;
    int lives = 6;
    int wrongWordCost = 1;
    Hints hints = Hints::ClueThenLetters;
    bool clueShown = false;
    int secondsPerGuess = 0; // If 0, there is no clock.
    // If there are any, these words replace the built-in words.
    std::vector<std::string> words;
    // The lives given against the Dodger for each length of English word. Calculating them takes seconds.
    std::map<int, int> livesByLength;
    PerkEffects perkEffects;
};

} // namespace hangman
