#pragma once

#include "game/RoundLabels.hpp"
#include "modes/Series.hpp"

namespace hangman {

// The teams or players who take turns at the words of a series.
struct Sides {
    std::vector<std::string> names; // An empty name is shown as a number.
    std::vector<int> corrections;   // Each is added to one side's score.

    std::size_t sideAt(std::size_t turn) const { return turn % names.size(); }
    int scoreOf(std::size_t side, const Series& series) const;
};

// These take the round's whole file.
void saveSides(const Sides& sides, nlohmann::ordered_json& file);
Sides readSides(const Fields& file);

// Gives text such as "Team 1: 3  ·  Team 2: 1".
Phrase describeScores(const std::vector<Score>& scores);

} // namespace hangman
