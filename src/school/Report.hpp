#pragma once

#include "players/Roster.hpp"
#include "storage/Csv.hpp"
#include "words/WordList.hpp"

#include <set>

namespace hangman {

enum class Mark {
    Unplayed,
    Won,    // The word was won at every try, with no help.
    Shaky,  // It was won with help, or after a miss.
    Missed, // It was missed, and not won since.
};

// How one player did on one word.
struct ReportRow {
    Player player;
    std::string word;
    int tries = 0;
    int wins = 0;
    std::set<char32_t> wrongLetters;
    Date lastPlayed;
    std::vector<std::string> misspellings; // Each is listed once.
    int cleanWins = 0;
    int hints = 0;

    Mark mark() const;
    std::string wrongLettersText() const;
};

// Returns a row for each word of these results, the most missed first.
std::vector<ReportRow> rowsOf(const Player& player, const std::vector<Result>& results);
// The results on a list, whether or not it was set.
std::vector<Result> resultsOn(const WordSource& list, std::vector<Result> history);
std::vector<ReportRow> reportOn(const WordSource& list, const std::vector<Player>& players, Roster& roster);

// The last column is there only if somebody has misspelt a word.
std::vector<Phrase> reportHeadings(const std::vector<ReportRow>& rows);
std::vector<Phrase> reportCells(const ReportRow& row, std::size_t columns);
// This table is for export, and has headings. Programs read it, so it is never translated.
Table reportTable(const std::vector<ReportRow>& rows);

} // namespace hangman
