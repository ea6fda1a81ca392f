#pragma once

#include "core/Rng.hpp"
#include "modes/journey/JourneyRules.hpp"
#include "players/Records.hpp"
#include "words/WordList.hpp"

namespace hangman {

// Eight words on one purse of lives. It is a value, and knows nothing of saving or showing.
struct Journey {
    struct Stop {
        std::string category; // empty for the villain's
        std::string icon;
    };

    // A word that is over.
    struct PlayedStop {
        std::string word;
        int stars = 0; // none if it was lost
        int points = 0;
        int livesWon = 0;
    };

    std::string language;
    std::int64_t seed = 0; // so that leaving and coming back changes no offer
    std::vector<Stop> stops;
    std::vector<PlayedStop> playedStops;
    std::vector<Perk> perks;
    int lives = 0;
    // Lives come back only as far as this, or a good run would leave nothing at stake.
    int mostLives = maxLives;

    static Journey plan(const JourneyRules& rules, const WordList& words, Rng& rng);

    int points() const;
    int stopsWon() const;
    bool finished() const { return stopsWon() == journeyStops; }
    bool over() const { return finished() || stopsWon() < std::ssize(playedStops); }

    // The perks of which one is to be taken now; none if it has been.
    std::vector<Perk> offers(const JourneyRules& rules) const;
    // Where the next word may come from. The first is the one on the map.
    std::vector<Stop> paths(const WordList& words) const;
    // The next word, which is one that the album lacks if any fits.
    Round nextRound(const JourneyRules& rules, const WordList& words, const Cards& cards, Rng& rng) const;
    // What the perks add to a win like this.
    Perk::Prize prizeFor(const Performance& performance) const;
    // For the word of this stop, counted from 1, with all that the perks add.
    Reward rewardAt(int stop, const Round& round) const;
    Journey after(const Round& ended) const;

    // Pictures and numbers only, so that it reads the same in any language and gives no word away.
    std::string shareText() const;
};

} // namespace hangman
