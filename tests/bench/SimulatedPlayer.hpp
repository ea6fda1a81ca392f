#pragma once

#include "coach/Lexicon.hpp"
#include "core/Rng.hpp"
#include "core/Round.hpp"

namespace hangman::bench {

// A rough model of a person. The figures are guesses, and were not fitted to real play.
struct Skill {
    const char* name;
    double vocabulary;   // They can call this share of a category's words to mind.
    double insight;      // This often, a letter is chosen from the words that fit, and not from habit.
    double carelessness; // This often, habit passes over the commonest letter for the next.
    double showing;      // This share of a word must show before it comes to mind.
};

constexpr std::array skills{Skill{"weak", 0.5, 0.15, 0.7, 0.6}, Skill{"middling", 0.7, 0.4, 0.55, 0.5},
                            Skill{"strong", 0.9, 0.8, 0.3, 0.4}};

class SimulatedPlayer {
public:
    SimulatedPlayer(const Skill& skill, const Lexicon& library, const Lexicon& dictionary, Rng& rng)
        : m_skill(skill), m_library(library), m_dictionary(dictionary), m_rng(rng),
          m_salt(std::to_string(rng.below(INT32_MAX))) {}

    // Returns a value from -1 to 1. A word of a favourite category comes to mind sooner.
    double liking(const std::string& category) const;
    Round play(Round round);

private:
    bool chance(double odds) { return static_cast<double>(m_rng.below(1000)) < odds * 1000; }
    double trait(const std::string& about) const;
    Move choose(const Round& round);
    std::vector<const Lexicon::Word*> inMind(const Round& round) const;

    Skill m_skill;
    const Lexicon& m_library;
    const Lexicon& m_dictionary;
    std::vector<const Lexicon::Word*> m_fitting; // These dictionary words fitted when they were last needed.
    Rng& m_rng;
    std::string m_salt;
};

} // namespace hangman::bench
