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
    ReadOptions reading;   // for a list that is played where it lies
    bool setAside = false; // the player left it for something else, so it does not come back unasked
    bool recorded = false; // its result is in the log

    // Whether it has ended in a result for the player's own records.
    bool counts() const;
    // Whether a win would earn points and stars.
    bool earnsPoints() const;
    // What its win earned, or what Guess Word would earn now. It is what is shown, and what is stored.
    Reward reward() const;
};

Result resultOf(const Deal& deal, Moment now);
// The words that the coach and the Dodger know for this round.
std::shared_ptr<const Lexicon> lexiconOf(const Deal& deal, WordLists& wordLists);
// For a learner whose own language this is. It is empty if the word is in that language, or has no named
// picture.
std::string nameOfPicture(const Deal& deal, const std::string& language, Library& library);

} // namespace hangman
