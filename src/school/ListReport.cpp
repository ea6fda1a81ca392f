#include "school/ListReport.hpp"

#include "core/Catalog.hpp"
#include "core/Text.hpp"

#include <algorithm>
#include <tuple>

namespace hangman {
namespace {

// A longer list is never played whole, so its unplayed words would only hide the rest.
constexpr std::size_t mostWordsListed = 200;

// With no tries the rate is above any real one, so that the unplayed sort last.
double rateOf(int part, int whole) {
    return whole == 0 ? 2 : static_cast<double>(part) / whole;
}

Progress progressOf(const std::vector<ReportRow>& rows, std::size_t words) {
    Progress progress{static_cast<int>(words)};
    for (const ReportRow& row : rows) {
        progress.played += row.tries > 0 ? 1 : 0;
        progress.won += row.wins > 0 ? 1 : 0;
        progress.clean += row.mark() == Mark::Won ? 1 : 0;
    }
    return progress;
}

std::vector<ListReport::Word> rankedWords(const WordList& list, const std::vector<ReportRow>& rows) {
    std::vector<ListReport::Word> words;
    std::map<std::string, std::size_t> places;
    const auto wordFor = [&](const std::string& word) -> ListReport::Word& {
        const auto [place, isNew] = places.try_emplace(text::fold(word), words.size());
        return isNew ? words.emplace_back(ListReport::Word{word}) : words[place->second];
    };
    if (list.entries.size() <= mostWordsListed)
        for (const Entry& entry : list.entries)
            wordFor(entry.word);
    for (const ReportRow& row : rows) {
        ListReport::Word& word = wordFor(row.word);
        word.tries += row.tries;
        word.wins += row.wins;
        word.cleanWins += row.cleanWins;
    }
    std::ranges::stable_sort(words, {}, [](const ListReport::Word& word) {
        return std::tuple{rateOf(word.wins, word.tries), rateOf(word.cleanWins, word.tries),
                          word.wins - word.tries};
    });
    return words;
}

template <typename Test>
std::vector<Player> playersWho(const ListReport& report, Test test) {
    std::vector<Player> players;
    for (const ListReport::Pupil& pupil : report.pupils)
        if (test(pupil.progress))
            players.push_back(pupil.player);
    return players;
}

} // namespace

Mark Progress::mark() const {
    if (played == 0)
        return Mark::Unplayed;
    const bool secure = 10 * (won + clean) >= 18 * played;
    return needsHelp() ? Mark::Missed : secure && finished() ? Mark::Won : Mark::Shaky;
}

std::vector<std::string> ListReport::hardestWords() const {
    constexpr std::size_t most = 3;
    std::vector<std::string> hardest;
    for (const Word& word : words)
        if (word.cleanWins < word.tries && hardest.size() < most)
            hardest.push_back(word.word);
    return hardest;
}

std::vector<Player> ListReport::needingHelp() const {
    return playersWho(*this, [](const Progress& progress) { return progress.needsHelp(); });
}

std::vector<Player> ListReport::absent() const {
    return playersWho(*this, [](const Progress& progress) { return progress.played == 0; });
}

ListReport reportOnList(const WordList& list, std::vector<ReportRow> rows,
                        const std::vector<Player>& pupils) {
    ListReport report{rankedWords(list, rows)};
    std::map<std::string, std::size_t> columns;
    for (const ListReport::Word& word : report.words)
        columns.try_emplace(text::fold(word.word), columns.size());
    std::map<std::string, std::size_t> lines;
    const auto pupilFor = [&](const Player& player) -> ListReport::Pupil& {
        const auto [line, isNew] = lines.try_emplace(player.id, lines.size());
        return isNew ? report.pupils.emplace_back(
                           ListReport::Pupil{player, std::vector<ReportRow>(columns.size())})
                     : report.pupils[line->second];
    };
    for (const Player& player : pupils)
        pupilFor(player);
    for (const ReportRow& row : rows) {
        ListReport::Pupil& pupil = pupilFor(row.player);
        pupil.cells[columns.at(text::fold(row.word))] = row;
        pupil.tries += row.tries;
        pupil.wins += row.wins;
    }
    for (ListReport::Pupil& pupil : report.pupils) {
        Progress& progress = pupil.progress;
        progress =
            progressOf(pupil.cells, list.entries.empty() ? columns.size()
                                                         : std::min(list.entries.size(), mostWordsListed));
        // A pupil may have played words that have since been taken off the list.
        progress.words = std::max(progress.words, progress.played);
    }
    std::ranges::stable_sort(report.pupils, {}, [](const ListReport::Pupil& pupil) {
        return rateOf(pupil.progress.won + pupil.progress.clean, 2 * pupil.progress.played);
    });
    report.rows = std::move(rows);
    return report;
}

Phrase describeNeeds(const ListReport& report) {
    const auto namesOf = [](const std::vector<Player>& players) {
        std::vector<Phrase> names;
        std::ranges::transform(players, std::back_inserter(names), &Player::shownName);
        return joined(std::move(names), ", ");
    };
    const Phrase needy = namesOf(report.needingHelp());
    const Phrase absent = namesOf(report.absent());
    return joined({needy.empty() ? Phrase() : tr("Needs help: {names}", {{"names", needy}}),
                   absent.empty() ? Phrase() : tr("Has not played: {names}", {{"names", absent}})},
                  "   ·   ");
}

Table gridTable(const ListReport& report) {
    constexpr Names<Mark, 4> markNames{{"", "won", "won with help", "missed"}};
    Table table{{"player", "won", "played", "needs help"}};
    std::ranges::transform(report.words, std::back_inserter(table.front()), &ListReport::Word::word);
    for (const ListReport::Pupil& pupil : report.pupils) {
        const Progress& progress = pupil.progress;
        table.push_back({inEnglish(pupil.player.shownName()), std::to_string(progress.won),
                         std::to_string(progress.played), progress.needsHelp() ? "yes" : "no"});
        for (const ReportRow& cell : pupil.cells)
            table.back().push_back(markNames.of(cell.mark()));
    }
    return table;
}

Table testTable(const ListReport& report) {
    Table table{{"player", "right", "of"}};
    std::ranges::transform(report.words, std::back_inserter(table.front()), &ListReport::Word::word);
    for (const ListReport::Pupil& pupil : report.pupils) {
        const Progress& mark = pupil.progress;
        table.push_back(
            {pupil.player.name, mark.finished() ? std::to_string(mark.won) : "", std::to_string(mark.words)});
        for (const ReportRow& cell : pupil.cells)
            table.back().push_back(cell.tries == 0             ? ""
                                   : cell.wins > 0             ? "right"
                                   : cell.misspellings.empty() ? "wrong"
                                                               : "wrong: " + cell.misspellings.front());
    }
    return table;
}

Table termTable(const TermReport& report) {
    Table table{{"player"}};
    for (const TermReport::Column& column : report.columns)
        table.front().push_back(inEnglish(column.title) + " (" + isoDate(column.date) + ')');
    for (const TermReport::Pupil& pupil : report.pupils) {
        table.push_back({pupil.player.name});
        // A spreadsheet would take 9/12 for a date.
        for (const Progress& mark : pupil.marks)
            table.back().push_back(
                mark.played == 0 ? "" : std::to_string(mark.won) + " of " + std::to_string(mark.words));
    }
    return table;
}

} // namespace hangman
