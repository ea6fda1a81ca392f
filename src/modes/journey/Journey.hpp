#pragma once

#include "core/Rng.hpp"
#include "modes/journey/JourneyRules.hpp"
#include "players/Records.hpp"
#include "words/WordList.hpp"

namespace hangman {

// Eight words that share one set of lives. It is a plain value, which neither saves nor draws itself.
struct Journey {
    struct Stop {
        std::string category; // It is empty at the Dodger's stop.
        std::string icon;

        bool isDodgers() const { return category.empty(); }
    };

    // A word that is over.
    struct PlayedStop {
        std::string word;
        int stars = 0; // It is 0 if the word was lost.
        int points = 0;
        int livesWon = 0;
    };

    std::string language;
    std::int64_t seed = 0; // It keeps the offers the same when the Journey is resumed.
    std::vector<Stop> stops;
    std::vector<PlayedStop> playedStops;
    std::vector<Perk> perks;
    int lives = 0;
    // Regained lives stop at this cap, or a good run would leave nothing at stake.
    int mostLives = maxLives;

    JourneyLevel level;
    std::optional<Date> date; // It is set on the Journey of a day, which is the same for everybody.

    static Journey plan(const JourneyRules& rules, const JourneyLevel& level, const WordList& words,
                        Rng& rng);
    static Journey planDay(const JourneyRules& rules, Date date, const WordList& words);

    int points() const;
    int stopsWon() const;
    bool finished() const { return stopsWon() == journeyStops; }
    bool over() const { return finished() || stopsWon() < std::ssize(playedStops); }

    // Returns the perks to choose from, or none if one has already been taken.
    std::vector<Perk> offers(const JourneyRules& rules) const;
    void take(const Perk& perk);
    // Returns the stops that the next word may come from. The first is the one on the map.
    std::vector<Stop> paths(const WordList& words) const;
    // Deals the next word, preferring one that the album lacks.
    Round nextRound(const JourneyRules& rules, const WordList& words, const Cards& cards, Rng& rng) const;
    // What the perks add to a win like this.
    Perk::Prize prizeFor(const Performance& performance) const;
    // Returns the reward at this stop, counted from 1, with all that the perks add.
    Reward rewardAt(int stop, const Round& round) const;
    Journey after(const Round& ended) const;

    // It has only pictures and numbers, so that it reads the same in any language and gives no word away.
    std::string shareText() const;

private:
    std::vector<Perk> drawPerks(const JourneyRules& rules, int stopsBehind) const;
};

} // namespace hangman
