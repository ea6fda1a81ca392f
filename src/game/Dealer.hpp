#pragma once

#include "game/Choice.hpp"
#include "game/Deal.hpp"
#include "players/Decks.hpp"

namespace hangman {

// The terminal shows single, plain rounds only, and leaves any longer game waiting.
enum class Scope { Everything, SingleRounds };

// All that a mode may use to deal a round for one player.
struct Dealer {
    WordLists& wordLists;
    const RuleBook& ruleBook;
    Notices& notices;
    Decks& decks;
    const Records& records;
    Rng& rng;
    Choice choice;
    Rules rules; // These are the chosen rules, with the player's own time limit.
    Date today;
    const Log& log;
    const std::set<std::string>& hiddenWords; // They are folded, and are in a test that is open.
    Scope scope;

    // The Dodger and drills need a pool of words, so a given word gets the classic rules instead.
    Rules rulesForGivenWord() const;
    // Works like rulesForGivenWord(), but never gives a spelling test.
    Rules rulesForGuessing() const;
    // Only the list's source, name, language and keys are used.
    Deal deal(const WordList& list, SharedMode mode, Rules playedBy, Entry secret) const;
    // Deals a word that a person set. With no language, the word's script decides the keys.
    Deal dealGivenWord(const std::string& language, SharedMode mode, Rules playedBy, Entry secret) const;
};

} // namespace hangman
