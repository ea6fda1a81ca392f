#include "school/Report.hpp"

#include "core/Catalog.hpp"
#include "core/Task.hpp"
#include "core/Text.hpp"
#include "players/Log.hpp"

#include <algorithm>

namespace hangman {

Mark ReportRow::mark() const {
    if (tries == 0)
        return Mark::Unplayed;
    return wins == 0 ? Mark::Missed : cleanWins == tries ? Mark::Won : Mark::Shaky;
}

std::string ReportRow::wrongLettersText() const {
    std::vector<std::string> letters;
    letters.reserve(wrongLetters.size());
    for (const char32_t letter : wrongLetters)
        letters.push_back(text::encode(letter));
    return text::join(letters, " ");
}

std::vector<Result> resultsOn(const WordSource& list, std::vector<Result> history) {
    std::erase_if(history,
                  [&](const Result& result) { return result.source != list || result.againstDodger; });
    return history;
}

std::vector<ReportRow> rowsOf(const Player& player, const std::vector<Result>& results) {
    std::map<std::string, ReportRow> byWord;
    for (const Result& result : results) {
        ReportRow& row = byWord[text::fold(result.word)];
        row.player = player;
        row.word = result.word;
        ++row.tries;
        row.wins += result.won ? 1 : 0;
        row.cleanWins += result.clean() ? 1 : 0;
        row.hints += static_cast<int>(std::ranges::count(result.marks, '?'));
        for (const char32_t letter : text::decode(result.wrongLetters))
            row.wrongLetters.insert(letter);
        for (const std::string& typed : result.misspellings)
            if (std::ranges::count(row.misspellings, typed) == 0)
                row.misspellings.push_back(typed);
        row.lastPlayed = std::max(row.lastPlayed, result.ended.date);
    }
    std::vector<ReportRow> rows;
    rows.reserve(byWord.size());
    for (auto& word : byWord)
        rows.push_back(std::move(word.second));
    std::ranges::stable_sort(rows, std::greater{}, [](const ReportRow& row) { return row.tries - row.wins; });
    return rows;
}

std::vector<ReportRow> reportOn(const WordSource& list, const std::vector<Player>& players, Roster& roster) {
    std::vector<ReportRow> rows;
    Task task(players.size());
    for (const Player& player : players) {
        std::ranges::move(rowsOf(player, resultsOn(list, roster.logOf(player).history())),
                          std::back_inserter(rows));
        task.finishStep();
    }
    return rows;
}

std::vector<Phrase> reportHeadings(const std::vector<ReportRow>& rows) {
    std::vector headings{tr("Player"), tr("Word"),          tr("Tries"),
                         tr("Wins"),   tr("Wrong letters"), tr("Last played")};
    if (std::ranges::any_of(rows, [](const ReportRow& row) { return !row.misspellings.empty(); }))
        headings.push_back(tr("Misspelt as"));
    return headings;
}

std::vector<Phrase> reportCells(const ReportRow& row, std::size_t columns) {
    std::vector cells{row.player.shownName(),
                      verbatim(row.word),
                      verbatim(std::to_string(row.tries)),
                      verbatim(std::to_string(row.wins)),
                      verbatim(row.wrongLettersText()),
                      verbatim(isoDate(row.lastPlayed)),
                      listed(row.misspellings)};
    cells.resize(columns);
    return cells;
}

Table reportTable(const std::vector<ReportRow>& rows) {
    Table table{{"player", "word", "tries", "wins", "wrong letters", "last played", "misspellings"}};
    const std::size_t columns = reportHeadings(rows).size();
    table.front().resize(columns);
    for (const ReportRow& row : rows)
        std::ranges::transform(reportCells(row, columns), std::back_inserter(table.emplace_back()),
                               inEnglish);
    return table;
}

} // namespace hangman
