#pragma once

#include "players/Records.hpp"
#include "storage/Csv.hpp"

namespace hangman {

// What the records screen draws from a stretch of history. Evil and the Journey are left out.
struct Insights {
    struct Category {
        WordSource source;
        std::string name;
        Tally tally;
        double winRate() const { return static_cast<double>(tally.wins) / tally.played(); }
    };

    std::size_t rounds = 0;
    std::array<int, 7> winsByMisses{}; // the last is "or more"
    std::vector<double> winRates;      // over time, each across the `window` rounds before it
    std::size_t window = 0;
    std::vector<Category> categories; // strongest first
    std::vector<Result> recent;       // newest first
};

Insights insightsOf(std::vector<Result> history);
// For export. Its headings and values are for programs too, so they are never translated.
Table historyTable(const std::vector<Result>& history);

} // namespace hangman
