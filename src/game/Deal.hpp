#pragma once

#include "core/Round.hpp"
#include "game/WordLists.hpp"
#include "players/Records.hpp"

#include <memory>

namespace hangman {

class Mode;
using SharedMode = std::shared_ptr<const Mode>;

// A round with all that is needed to resume it and to record it.
struct Deal {
    std::string id;
    WordSource source;
    std::string listName;
    std::string language;
    SharedMode mode;
    Round round;
    ReadOptions reading;   // This says how to read a list that is played straight from its file.
    bool setAside = false; // The player left it for something else, so it is resumed only on request.
    bool recorded = false; // Its result is in the log.

    // Whether it has ended in a result for the player's own records.
    bool counts() const;
    // Whether a win would earn points and stars.
    bool earnsPoints() const;
    // Returns what the win earned, or what Guess Word would earn at this point. This is shown and stored.
    Reward reward() const;
};

Result resultOf(const Deal& deal, Moment now);
// The words that the coach and the Dodger know for this round.
std::shared_ptr<const Lexicon> lexiconOf(const Deal& deal, WordLists& wordLists);

} // namespace hangman
