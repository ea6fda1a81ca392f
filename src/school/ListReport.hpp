#pragma once

#include "school/Report.hpp"
#include "words/WordList.hpp"

namespace hangman {

// How far one pupil has got with one list.
struct Progress {
    int words = 0;
    int played = 0;
    int won = 0;
    int clean = 0;

    bool finished() const { return played > 0 && played >= words; }
    // A pupil needs help if they won under 70% of the words played. A win with help counts half.
    bool needsHelp() const { return 10 * (won + clean) < 14 * played; }
    // The mark is Won if the list is finished with a score of 90% or more.
    Mark mark() const;
};

// A grid of how each pupil did on each word.
struct ListReport {
    struct Word {
        std::string word;
        int tries = 0;
        int wins = 0;
        int cleanWins = 0;
    };

    struct Pupil {
        Player player;
        std::vector<ReportRow> cells; // There is one for each word.
        Progress progress;
        int tries = 0;
        int wins = 0;
    };

    std::vector<Word> words;   // The hardest come first, and the unplayed last.
    std::vector<Pupil> pupils; // The weakest come first, and those who have not played last.
    std::vector<ReportRow> rows;

    // Returns up to three words that gave anybody trouble.
    std::vector<std::string> hardestWords() const;
    std::vector<Player> needingHelp() const;
    std::vector<Player> absent() const;
};

// The report covers everybody in `pupils`, and anybody else who has a row.
ListReport reportOnList(const WordList& list, std::vector<ReportRow> rows, const std::vector<Player>& pupils);

// Names the pupils who need help, and those who have not played.
Phrase describeNeeds(const ListReport& report);

// A grid of each pupil's mark each time that something was set. An unfinished one is empty.
struct TermReport {
    struct Column {
        Phrase title;
        Date date;
    };
    struct Pupil {
        Player player;
        std::vector<Progress> marks;
    };

    std::vector<Column> columns;
    std::vector<Pupil> pupils;
};

// These tables are for export, and are never translated.
Table gridTable(const ListReport& report);
Table testTable(const ListReport& report);
Table termTable(const TermReport& report);

} // namespace hangman
