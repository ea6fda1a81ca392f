#pragma once

#include "school/Report.hpp"

namespace hangman {

// How far one pupil has got with one list.
struct Progress {
    int words = 0;
    int played = 0;
    int won = 0;
    int clean = 0;

    bool finished() const { return played > 0 && played >= words; }
    // Under 70% of the words that they played, where one that was won with help counts half.
    bool needsHelp() const { return 10 * (won + clean) < 14 * played; }
    // Won, from 90% of a list that is finished.
    Mark mark() const;
};

// Pupils by words.
struct ListReport {
    struct Word {
        std::string word;
        int tries = 0;
        int wins = 0;
        int cleanWins = 0;
    };

    struct Pupil {
        Player player;
        std::vector<ReportRow> cells; // one for each word
        Progress progress;
        int tries = 0;
        int wins = 0;
    };

    std::vector<Word> words;   // the hardest first, and the unplayed last
    std::vector<Pupil> pupils; // likewise
    std::vector<ReportRow> rows;

    // Up to three that gave anybody trouble.
    std::vector<std::string> hardestWords() const;
    std::vector<Player> needingHelp() const;
    std::vector<Player> absent() const;
};

// Everybody in `pupils` is in it, and so is anybody who has a row.
ListReport reportOnList(const WordList& list, std::vector<ReportRow> rows, const std::vector<Player>& pupils);

// Who needs help and who has not played, by name.
Phrase describeNeeds(const ListReport& report);

// Pupils by weeks.
struct WeeksReport {
    struct Pupil {
        Player player;
        std::vector<Progress> weeks;
    };

    std::vector<Week> weeks;
    std::vector<Pupil> pupils;
};

// `lists` has one for each week. One that is gone has no entries.
WeeksReport reportOnWeeks(const std::vector<Week>& weeks, const std::vector<WordList>& lists,
                          const std::vector<Player>& pupils, Roster& roster);

// For export, and never translated.
Table gridTable(const ListReport& report);
Table weeksTable(const WeeksReport& report);

} // namespace hangman
