#pragma once

#include "game/Choice.hpp"
#include "game/Deal.hpp"
#include "players/Decks.hpp"

namespace hangman {

// All that a mode may use to deal a round for one player.
struct Dealer {
    WordLists& wordLists;
    const RuleBook& ruleBook;
    Notices& notices;
    Decks& decks;
    const Records& records;
    Rng& rng;
    Choice choice;
    Rules rules; // the chosen ones, with the player's own time limit
    Date today;

    // Evil and drills need a pool of words, so a given word is played under the classic rules instead.
    Rules rulesForGivenWord() const;
    // The same for a word that is never a spelling test.
    Rules rulesForGuessing() const;
    // Only the list's source, name, language and keys are used.
    Deal deal(const WordList& list, SharedMode mode, Rules playedBy, Entry secret) const;
    // A word that a person set. With no language, its keys follow its script.
    Deal dealGivenWord(const std::string& language, SharedMode mode, Rules playedBy, Entry secret) const;
};

} // namespace hangman
