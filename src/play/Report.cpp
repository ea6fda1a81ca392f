#include "play/Report.hpp"

#include "core/Text.hpp"
#include "play/Journal.hpp"

#include <algorithm>

namespace hangman {

std::vector<ReportRow> reportOn(const WordList& list, GameData& data) {
    std::vector<ReportRow> rows;
    for (const Player& player : data.roster.players()) {
        std::map<std::string, ReportRow> byWord;
        for (const Result& result :
             Journal(data.store, data.roster.folderOf(player), player.name).history()) {
            if (result.listId != list.id || result.evil)
                continue;
            ReportRow& row = byWord[text::fold(result.word)];
            row.player = player.shownName();
            row.word = result.word;
            ++row.tries;
            row.wins += result.won ? 1 : 0;
            for (const char32_t letter : text::decode(result.wrongLetters))
                row.wrongLetters.insert(letter);
            row.lastPlayed = std::max(row.lastPlayed, result.ended.date);
        }
        const auto first = std::ssize(rows);
        for (auto& word : byWord)
            rows.push_back(std::move(word.second));
        std::stable_sort(rows.begin() + first, rows.end(), [](const ReportRow& a, const ReportRow& b) {
            return a.tries - a.wins > b.tries - b.wins;
        });
    }
    return rows;
}

Table reportTable(const std::vector<ReportRow>& rows) {
    Table table{{"player", "word", "tries", "wins", "wrong letters", "last played"}};
    for (const ReportRow& row : rows) {
        std::vector<std::string> letters;
        for (const char32_t letter : row.wrongLetters)
            letters.push_back(text::encode(letter));
        table.push_back({row.player, row.word, std::to_string(row.tries), std::to_string(row.wins),
                         text::join(letters, " "), isoDate(row.lastPlayed)});
    }
    return table;
}

} // namespace hangman
