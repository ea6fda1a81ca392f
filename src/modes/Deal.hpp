#pragma once

#include "import/ListReader.hpp"
#include "records/Records.hpp"
#include "wording/Messages.hpp"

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
    // What its win earned, or what Guess Word would earn now. It is what is shown, and what is stored.
    Reward reward() const;
};

Result resultOf(const Deal& deal, Moment now);
// What to say as a round comes up.
Message describeOpening(const Deal& deal, const std::string& givenUp);

} // namespace hangman
