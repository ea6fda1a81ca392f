#pragma once

#include "players/Log.hpp"

namespace hangman {

// Writes a player's append-only log and its summary (stats.json). The summary notes how far into the
// log it reaches, so a long history costs nothing, and either file can make up for damage to the other.
class RecordKeeper {
public:
    RecordKeeper(Store& store, Path folder, std::string playerName);

    const Records& records() const { return m_records; }
    // Returns the text of stats.json.
    std::string summaryText() const;
    // Returns the text of stats.json for somebody who has never played.
    static std::string emptySummaryText(const std::string& playerName);
    // If the log cannot be written, the result waits in unlogged/ and still counts.
    void add(const Result& result);
    // Adds a result unless the log has it, as it may after a crash. It reads the whole log.
    void addOnce(const Result& result);
    // Adds the results that the log lacks, and returns how many there were. Throws FileError.
    std::size_t addNew(const std::vector<Result>& results);
    // Tries again to log the results that wait.
    void catchUp();
    const Log& log() const { return m_log; }
    // Loads what another copy of the game has added.
    void refresh() { update(nullptr); }
    // Moves the log into a backup, whose path it returns. Throws FileError.
    Path reset(Date today);
    // Restores a backup from reset(), ahead of the rounds played since. Throws FileError.
    void restore(const Path& backup);
    // Takes results out of the log, as when they were filed under the wrong pupil. Throws FileError.
    void remove(const std::set<std::string>& ids);
    void setPlayerName(std::string name);

private:
    // The summary of the log's first `bytes`. `tail` is a hash of the end of that part.
    struct LogSummary {
        Records records;
        std::int64_t bytes = 0;
        std::string tail;
    };

    Path summaryFile() const { return m_folder / "stats.json"; }

    static nlohmann::ordered_json summaryJson(const std::string& playerName, const LogSummary& summary);
    // These throw FileError.
    std::string tailAt(std::int64_t bytes) const;
    void append(const std::string& lines);
    void addNewLines(LogSummary& summary);
    void recoverFromChangedLog();
    void loadSummary();

    void update(const Result* added, std::uintmax_t bytesToSearch = 0);

    Store& m_store;
    Path m_folder;
    Log m_log;
    std::string m_playerName;
    LogSummary m_summary;
    bool m_summaryStale = false;
    std::vector<Log::Waiting> m_unlogged;
    Records m_records; // It combines the summary and the unlogged results.
};

} // namespace hangman
