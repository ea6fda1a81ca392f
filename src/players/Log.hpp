#pragma once

#include "players/Records.hpp"
#include "storage/Store.hpp"

namespace hangman {

// A player's results on disk: rounds.jsonl, and those that wait to go into it. Reading takes no lock and
// writes nothing. A failed read throws FileError, so that it is never mistaken for a short log.
class Log {
public:
    // A result, or else a summary that stands in for results lost from the log.
    using Line = std::variant<Result, Records>;
    struct Waiting {
        Path file;
        Result result;
    };

    Log(Store& store, Path playerFolder) : m_store(store), m_folder(std::move(playerFolder)) {}

    Path file() const { return m_folder / "rounds.jsonl"; }
    Path backupFolder() const { return m_folder / "backups"; }
    Path waitingFolder() const { return m_folder / "unlogged"; }
    std::string bytes(std::uintmax_t from, std::size_t atMost = std::string::npos) const;
    // Damaged lines are reported and skipped.
    void forEachLine(std::string_view lines, const std::function<void(Line)>& take) const;
    bool holds(const std::string& id, std::uintmax_t lastBytes) const;
    std::vector<Waiting> waiting() const;
    // Returns the results in the last `maxBytes` of the log, oldest first.
    std::vector<Result> history(std::uintmax_t maxBytes = UINTMAX_MAX) const;
    // Returns the tally as of the player's last round. It reads the whole log only if stats.json fails.
    Tally lastTally() const;

private:
    Store& m_store;
    Path m_folder;
};

} // namespace hangman
