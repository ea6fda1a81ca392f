#include "players/RecordsTable.hpp"

#include <algorithm>

namespace hangman {

std::vector<std::vector<Phrase>> recordsTable(const Records& records, const std::vector<Rules>& ruleSets,
                                              const std::vector<SharedList>& lists) {
    std::vector<std::vector<Phrase>> rows;
    const auto addRow = [&](const Phrase& name, const Tally& tally, Phrase Stat::*part = &Stat::value) {
        std::ranges::transform(statsOf(tally), std::back_inserter(rows.emplace_back(1, name)), part);
    };
    addRow({}, {}, &Stat::name);
    addRow(tr("Overall"), records.overall);
    const std::array difficultyTitles{tr("Easy words"), tr("Medium words"), tr("Hard words")};
    for (const Difficulty difficulty : difficulties)
        addRow(difficultyTitles.at(static_cast<std::size_t>(difficulty)),
               tallyAt(records.byDifficulty, difficultyNames.of(difficulty)));
    for (const auto& [name, tally] : records.byRules) {
        const auto known = std::ranges::find(ruleSets, name, &Rules::name);
        addRow(
            tr("Rules: {name}", {{"name", known != ruleSets.end() ? titled(known->title) : verbatim(name)}}),
            tally);
    }
    for (const SharedList& list : lists)
        if (const auto found = records.byList.find(list->source.stored()); found != records.byList.end())
            addRow(tr("List: {name}", {{"name", listTitle(list->source, list->name)}}), found->second);
    return rows;
}

} // namespace hangman
