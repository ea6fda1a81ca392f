#pragma once

#include "players/Records.hpp"
#include "storage/Csv.hpp"

namespace hangman {

// The figures that the records screen draws. Rounds against the Dodger and Journeys are left out.
struct Insights {
    struct Category {
        WordSource source;
        std::string name;
        Tally tally;
        double winRate() const { return static_cast<double>(tally.wins) / tally.played(); }
    };

    std::size_t rounds = 0;
    std::array<int, 7> winsByMisses{}; // The last element also counts wins with more misses.
    std::vector<double> winRates;      // Each is the rate over the `window` rounds before it.
    std::size_t window = 0;
    std::vector<Category> categories; // The strongest comes first.
    std::vector<Result> recent;       // The newest comes first.
};

Insights insightsOf(std::vector<Result> history);
// This table is for export. Programs read it too, so it is never translated.
Table historyTable(const std::vector<Result>& history);

} // namespace hangman
