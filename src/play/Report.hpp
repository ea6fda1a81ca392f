#pragma once

#include "play/GameData.hpp"
#include "storage/Csv.hpp"

namespace hangman {

struct ReportRow {
    std::string player;
    std::string word;
    int tries = 0;
    int wins = 0;
    std::set<char32_t> wrongLetters;
    Date lastPlayed;
};

// How each player did on each word of a list that they have played, the most missed first.
std::vector<ReportRow> reportOn(const WordList& list, GameData& data);
// With a row of headings.
Table reportTable(const std::vector<ReportRow>& rows);

} // namespace hangman
