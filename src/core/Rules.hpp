#pragma once

#include "core/Names.hpp"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace hangman {

enum class RuleKind {
    Standard,
    Dodger,   // the word may change, so long as every answer stays true
    Drill,    // each guess uses a try, and nobody wins or loses
    Spelling, // the word is given, and is spelt whole
};
constexpr Names<RuleKind, 4> ruleKindNames{{"standard", "evil", "drill", "spelling"}};

constexpr int maxLives = 26;

// A kind of miss that costs no life.
enum class FreeMiss {
    Vowel,     // the first wrong vowel
    Opening,   // a miss with the first guess
    AfterRun,  // a miss after two hits in a row
    WrongWord, // the first wrong word
};
constexpr Names<FreeMiss, 4> freeMissNames{{"vowel", "opening", "after-run", "wrong-word"}};

// What a Journey changes in a round.
struct PerkEffects {
    std::u32string given; // keys that are answered for nothing before the first guess
    std::set<FreeMiss> freeMisses;
    int clueCost = 0;           // in lives
    int clueAfterMisses = 0;    // 0: it never comes by itself
    int guessesDodged = 0;      // 0: evil dodges them all
    bool wellKnownOnly = false; // evil hides among the words that have a category

    bool operator==(const PerkEffects&) const = default;
};

enum class Hints { None, ClueOnly, ClueThenLetters };

struct Rules {
    std::string name;
    std::string title;
    std::string description; // may be empty
    RuleKind kind = RuleKind::Standard;
    int lives = 6;
    int wrongWordCost = 1;
    Hints hints = Hints::ClueThenLetters;
    bool clueShown = false;
    int secondsPerGuess = 0; // 0: no clock
    // Played in place of the built-in words.
    std::vector<std::string> words;
    // Evil lives for each length of English word, since working them out takes seconds.
    std::map<int, int> livesByLength;
    PerkEffects perkEffects;
};

} // namespace hangman
