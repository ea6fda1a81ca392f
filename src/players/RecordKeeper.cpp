#include "players/RecordKeeper.hpp"

#include "core/Rng.hpp"
#include "core/Text.hpp"
#include "players/RecordsJson.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangman {
namespace {

// A summary written by a release without points lacks them, so the log's winnings are used if higher.
void keepWinnings(const Records& fromLog, Records& summary) {
    if (summary.winnings.points < fromLog.winnings.points)
        summary.winnings = fromLog.winnings;
}

// The other lines stay as they are, even damaged ones.
std::string withoutResults(std::string_view log, const std::set<std::string>& ids) {
    std::string kept;
    for (const std::string_view line : text::split(log, '\n')) {
        Fields::Faults ignored;
        std::string id;
        Fields(salvageJson(line), ignored).read("id", id);
        if (!line.empty() && !ids.contains(id))
            kept.append(line) += '\n';
    }
    return kept;
}

} // namespace

RecordKeeper::RecordKeeper(Store& store, Path folder, std::string playerName)
    : m_store(store), m_folder(std::move(folder)), m_log(store, m_folder),
      m_playerName(std::move(playerName)) {
    update(nullptr);
}

std::string RecordKeeper::tailAt(std::int64_t bytes) const {
    const std::int64_t length = std::clamp<std::int64_t>(bytes, 0, 512);
    const std::string tail =
        m_log.bytes(static_cast<std::uintmax_t>(bytes - length), static_cast<std::size_t>(length));
    return fmt::format("{:016x}", stableHash(tail));
}

void RecordKeeper::append(const std::string& lines) {
    const auto size = sizeOf(m_log.file());
    const bool torn = size > 0 && m_log.bytes(size - 1) != "\n";
    appendToFile(m_log.file(), (torn ? "\n" : "") + lines);
}

void RecordKeeper::addNewLines(LogSummary& summary) {
    const std::string added = m_log.bytes(static_cast<std::uintmax_t>(summary.bytes));
    summary.tail = tailAt(summary.bytes + std::ssize(added));
    m_log.forEachLine(added, [&](const Log::Line& line) {
        if (const auto* result = std::get_if<Result>(&line)) {
            summary.records.add(*result);
            return;
        }
        Records standIn = std::get<Records>(line);
        keepWinnings(summary.records, standIn);
        summary.records = std::move(standIn);
    });
    summary.bytes += std::ssize(added);
    m_summaryStale = m_summaryStale || !added.empty();
}

void RecordKeeper::recoverFromChangedLog() {
    LogSummary rebuilt;
    addNewLines(rebuilt);
    if (rebuilt.records.rounds < m_summary.records.rounds) {
        m_store.notices.add(
            tr("rounds.jsonl is damaged: some rounds are gone from it. What is left is kept, and so are "
               "your totals."));
        if (pathExists(m_log.file()))
            writeFile(freePath(m_folder / "rounds.jsonl.damaged"), m_log.bytes(0), Durability::SurvivesKill);
        append(jsonText({{"summary", recordsJson(m_summary.records)}}, JsonLayout::OneLine));
        addNewLines(rebuilt);
    }
    m_summary = std::move(rebuilt);
    m_summaryStale = true;
}

// The summary is reloaded each time, since another copy of the game may have updated it.
void RecordKeeper::loadSummary() {
    LogSummary stored;
    std::string storedName;
    bool hasEveryPart = false;
    const auto read = [&](const Fields& fields) {
        fields.require({"log_bytes", "log_tail"});
        fields.read("player", storedName);
        fields.read("log_bytes", stored.bytes);
        fields.read("log_tail", stored.tail);
        stored.records = readRecords(fields);
        hasEveryPart = fields.has("points") && fields.has("tricky") && fields.has("first_words");
    };
    const Loaded loaded = m_store.load(FileKind::Summary, summaryFile(), read,
                                       tr("Your records are rebuilt from the log of rounds."));
    m_summaryStale = loaded != Loaded::Whole || storedName != m_playerName;
    m_summary = loaded == Loaded::Whole ? std::move(stored) : LogSummary{};
    if (loaded != Loaded::Whole)
        return;
    if (m_summary.bytes < 0 || m_summary.tail != tailAt(m_summary.bytes)) {
        recoverFromChangedLog();
    } else if (!hasEveryPart) {
        // An earlier release's summary lacks these parts, so they are worked out from the whole log.
        LogSummary whole;
        addNewLines(whole);
        addNewLines(m_summary);
        m_summary.records.winnings = whole.records.winnings;
        m_summary.records.tricky = whole.records.tricky;
        m_summaryStale = true;
    }
}

void RecordKeeper::update(const Result* added, std::uintmax_t bytesToSearch) {
    if (m_store.deletedElsewhere(m_folder))
        return;
    const FileLock lock = m_store.lock(m_folder / "lock");
    m_unlogged = m_log.waiting();
    if (added != nullptr && std::ranges::any_of(m_unlogged, [&](const Log::Waiting& other) {
            return other.result.id == added->id;
        }))
        added = nullptr;
    const auto log = [this](const Result& result, std::uintmax_t lastBytes) {
        if (!m_log.holds(result.id, lastBytes))
            append(jsonText(resultJson(result), JsonLayout::OneLine));
        addNewLines(m_summary);
    };
    try {
        loadSummary();
        addNewLines(m_summary);
        for (; !m_unlogged.empty(); m_unlogged.erase(m_unlogged.begin())) {
            log(m_unlogged.front().result, UINTMAX_MAX);
            m_store.remove(m_unlogged.front().file);
        }
        if (added != nullptr)
            log(*added, bytesToSearch);
        if (m_summaryStale)
            m_store.save(FileKind::Summary, summaryFile(), summaryJson(m_playerName, m_summary),
                         Durability::SurvivesKill);
    } catch (const FileError& error) {
        if (added != nullptr) {
            // The round count in the name keeps the files in order.
            const Path file =
                m_log.waitingFolder() / fmt::format("{:010}-{:016x}.json",
                                                    m_summary.records.rounds + std::ssize(m_unlogged),
                                                    stableHash(added->id));
            m_store.save(FileKind::Result, file, resultJson(*added), Durability::SurvivesPowerCut);
            m_unlogged.push_back({file, *added});
        }
        if (m_store.allSaved())
            m_store.notices.add(
                joined({error.reason(), tr("Nothing is lost, and the game will try again.")}));
    }
    m_records = m_summary.records;
    for (const Log::Waiting& waiting : m_unlogged)
        m_records.add(waiting.result);
}

Json RecordKeeper::summaryJson(const std::string& playerName, const LogSummary& summary) {
    Json json{{"version", versionOf(FileKind::Summary)}, {"player", playerName}};
    json.update(recordsJson(summary.records));
    json.update(Json{{"log_bytes", summary.bytes}, {"log_tail", summary.tail}});
    return json;
}

std::string RecordKeeper::summaryText() const {
    return jsonText(summaryJson(m_playerName, {m_records, m_summary.bytes, m_summary.tail}),
                    JsonLayout::Indented);
}

std::string RecordKeeper::emptySummaryText(const std::string& playerName) {
    return jsonText(summaryJson(playerName, {}), JsonLayout::Indented);
}

// A round whose file could not be updated may be resumed and end twice, so recent results are checked.
void RecordKeeper::add(const Result& result) {
    constexpr std::uintmax_t recentBytes = 16384;
    update(&result, recentBytes);
}

void RecordKeeper::addOnce(const Result& result) {
    update(&result, UINTMAX_MAX);
}

std::size_t RecordKeeper::addNew(const std::vector<Result>& results) {
    update(nullptr);
    std::size_t added = 0;
    {
        const FileLock lock = m_store.lock(m_folder / "lock");
        std::set<std::string> known;
        for (Result& result : m_log.history())
            known.insert(std::move(result.id));
        std::string lines;
        for (const Result& result : results)
            if (known.insert(result.id).second) {
                lines += jsonText(resultJson(result), JsonLayout::OneLine);
                ++added;
            }
        if (added > 0)
            append(lines);
    }
    update(nullptr);
    return added;
}

void RecordKeeper::catchUp() {
    if (!m_unlogged.empty())
        update(nullptr);
}

Path RecordKeeper::reset(Date today) {
    Path backup = freePath(m_log.backupFolder() / fmt::format("rounds-{}.jsonl", isoDate(today)));
    update(nullptr);
    if (!m_unlogged.empty() || !m_store.allSaved())
        throw FileError(tr("The records cannot be reset while the game is not saving, because their backup "
                           "would be incomplete."));
    {
        const FileLock lock = m_store.lock(m_folder / "lock");
        // The summary is removed first. It can be rebuilt from the log, so a kill in between loses nothing.
        if (m_store.load(FileKind::Summary, summaryFile(), [](const Fields&) {}) == Loaded::Whole)
            removePath(summaryFile());
        if (pathExists(m_log.file()))
            moveFile(m_log.file(), backup);
    }
    update(nullptr);
    return backup;
}

void RecordKeeper::restore(const Path& backup) {
    update(nullptr);
    {
        const FileLock lock = m_store.lock(m_folder / "lock");
        const std::string earlier = readFile(backup);
        // If an earlier restore was killed, the log may already start with the backup.
        if (const std::string since = m_log.bytes(0); !since.starts_with(earlier)) {
            // Homework that was collected again after the reset is in both.
            std::set<std::string> ids;
            m_log.forEachLine(earlier, [&](const Log::Line& line) {
                if (const auto* result = std::get_if<Result>(&line))
                    ids.insert(result->id);
            });
            removePath(summaryFile());
            writeFile(m_log.file(),
                      earlier + (earlier.ends_with('\n') ? "" : "\n") + withoutResults(since, ids),
                      Durability::SurvivesPowerCut);
        }
        removePath(backup);
    }
    update(nullptr);
}

void RecordKeeper::remove(const std::set<std::string>& ids) {
    {
        const FileLock lock = m_store.lock(m_folder / "lock");
        // A summary that has yet to be written would still count them.
        if (!m_store.allSaved())
            throw FileError(m_store.failure());
        // The bin must not bring them back.
        for (const Path& backup : listFolder(m_log.backupFolder(), ".jsonl"))
            writeFile(backup, withoutResults(readFile(backup), ids), Durability::SurvivesPowerCut);
        removePath(summaryFile());
        writeFile(m_log.file(), withoutResults(m_log.bytes(0), ids), Durability::SurvivesPowerCut);
    }
    update(nullptr);
}

void RecordKeeper::setPlayerName(std::string name) {
    m_playerName = std::move(name);
    update(nullptr);
}

} // namespace hangman
