#include "players/Profile.hpp"

#include "core/Task.hpp"
#include "storage/Json.hpp"

#include <algorithm>

namespace hangman {

Profile::Profile(Store& store, Player who, const Path& where)
    : player(std::move(who)), folder(where), recordKeeper(store, where, player.name),
      decks(store, where / "decks"), m_store(store) {
    store.watch(folder);
}

std::vector<Result> Profile::history(std::uintmax_t maxBytes) {
    recordKeeper.refresh();
    const Stoppable stoppable;
    return recordKeeper.log().history(maxBytes);
}

MindReadingTally Profile::mindReading() {
    constexpr int mostGames = 100'000'000;
    MindReadingTally tally;
    const Loaded loaded = m_store.load(FileKind::MindReading, mindReadingFile(), [&](const Fields& fields) {
        fields.read("computer", tally.computer, 0, mostGames);
        fields.read("player", tally.player, 0, mostGames);
    });
    if (loaded == Loaded::Damaged)
        saveMindReading(tally);
    return tally;
}

void Profile::addToMindReading(MindReadingTally games) {
    const MindReadingTally before = mindReading();
    saveMindReading(
        {std::max(0, before.computer + games.computer), std::max(0, before.player + games.player)});
}

const std::vector<std::string>& Profile::outfit() {
    if (!m_outfit) {
        std::vector<std::string>& names = m_outfit.emplace();
        if (m_store.load(FileKind::Outfit, folder / "outfit.json",
                         [&](const Fields& fields) { fields.read("wearing", names); }) == Loaded::Damaged)
            setOutfit(names);
    }
    return m_outfit.value();
}

void Profile::setOutfit(std::vector<std::string> names) {
    m_store.save(FileKind::Outfit, folder / "outfit.json", {{"wearing", names}}, Durability::SurvivesKill);
    m_outfit = std::move(names);
}

void Profile::saveMindReading(MindReadingTally tally) {
    m_store.save(FileKind::MindReading, mindReadingFile(),
                 {{"computer", tally.computer}, {"player", tally.player}}, Durability::SurvivesKill);
}

} // namespace hangman
