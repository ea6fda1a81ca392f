#include "players/Log.hpp"

#include "core/Task.hpp"
#include "core/Text.hpp"
#include "players/RecordsJson.hpp"

#include <algorithm>

namespace hangman {
namespace {

std::optional<Log::Line> readLogLine(std::string_view line) {
    Json json;
    try {
        json = parseJson(line);
    } catch (const Error&) {
        return std::nullopt;
    }
    Fields::Faults faults;
    const Fields fields(json, faults);
    Log::Line read = fields.has("summary") ? Log::Line(readRecords(fields.object("summary")))
                                           : Log::Line(readResult(fields));
    return faults.empty() ? std::optional(std::move(read)) : std::nullopt;
}

} // namespace

std::string Log::bytes(std::uintmax_t from, std::size_t atMost) const {
    return sizeOf(file()) > from ? readFile(file(), from, atMost) : "";
}

void Log::forEachLine(std::string_view lines, const std::function<void(Line)>& take) const {
    std::size_t unreadable = 0;
    const std::vector<std::string_view> all = text::split(lines, '\n');
    Task task(all.size());
    for (const std::string_view line : all) {
        if (auto read = text::trim(line).empty() ? std::nullopt : readLogLine(line))
            take(std::move(*read));
        else if (!text::trim(line).empty())
            ++unreadable;
        task.finishStep();
    }
    if (unreadable > 0)
        m_store.notices.add(
            trn("rounds.jsonl is damaged: {count} line could not be read. The file is kept, and "
                "the other rounds count.",
                "rounds.jsonl is damaged: {count} lines could not be read. The file is kept, and "
                "the other rounds count.",
                unreadable));
}

bool Log::holds(const std::string& id, std::uintmax_t lastBytes) const {
    const auto size = sizeOf(file());
    const std::string log = bytes(size - std::min(size, lastBytes));
    const auto at = log.rfind('"' + id + '"');
    if (at == std::string::npos)
        return false;
    const auto start = log.rfind('\n', at) + 1;
    const auto line = readLogLine(std::string_view(log).substr(start, log.find('\n', at) - start));
    return line && std::holds_alternative<Result>(*line);
}

std::vector<Log::Waiting> Log::waiting() const {
    std::vector<Waiting> all;
    for (const Path& path : m_store.list(waitingFolder(), ".json")) {
        Result result;
        if (m_store.load(FileKind::Result, path,
                         [&](const Fields& fields) { result = readResult(fields); }) == Loaded::Whole)
            all.push_back({path, std::move(result)});
    }
    return all;
}

std::vector<Result> Log::history(std::uintmax_t maxBytes) const {
    // Unlogged results are read first, since another copy of the game may move one into the log meanwhile.
    const std::vector<Waiting> unlogged = waiting();
    const auto size = sizeOf(file());
    const std::string log = bytes(size - std::min(size, maxBytes));
    // Partial lines are dropped: reading may start in mid-line, and the last line may still be being written.
    const std::size_t start = size > maxBytes ? std::min(log.find('\n'), log.size()) : 0;
    const std::size_t end = log.ends_with('}') ? log.size() : std::max(start, log.rfind('\n') + 1);
    std::vector<Result> results;
    forEachLine(std::string_view(log).substr(start, end - start), [&](Line line) {
        if (auto* result = std::get_if<Result>(&line))
            results.push_back(std::move(*result));
    });
    for (const Waiting& one : unlogged)
        if (std::ranges::find(results, one.result.id, &Result::id) == results.end())
            results.push_back(one.result);
    return results;
}

Tally Log::lastTally() const {
    try {
        Fields::Faults faults;
        const Json summary = readJsonFile(m_folder / "stats.json");
        if (const Records records = readRecords(Fields(summary, faults)); faults.empty())
            return records.overall;
    } catch (const FileError&) {
        if (!pathExists(file()))
            return {};
    }
    Records records;
    for (const Result& result : history())
        records.add(result);
    return records.overall;
}

} // namespace hangman
