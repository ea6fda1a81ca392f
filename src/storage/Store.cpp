#include "storage/Store.hpp"

#include "core/Error.hpp"
#include "storage/Json.hpp"

#include <algorithm>

namespace hangman {
namespace {

// Returns the entry of `folder` that is or contains `path`, or nothing if `path` lies elsewhere.
std::optional<Path> entryHolding(const Path& folder, const Path& path) {
    const Path rest = path.lexically_relative(folder);
    return rest.empty() || *rest.begin() == ".." ? std::nullopt : std::optional(folder / *rest.begin());
}

} // namespace

Loaded Store::load(FileKind kind, const Path& path, const std::function<void(const Fields&)>& read,
                   const Phrase& remedy) {
    m_untouchable.erase(path);
    const Backlog::Change* waiting = m_backlog.find(path);
    if (waiting != nullptr && !waiting->content)
        return Loaded::Missing;
    std::string content;
    try {
        content = waiting != nullptr ? *waiting->content : readFile(path);
    } catch (const FileError& error) {
        return pathExists(path) ? leaveAlone(path, error.reason()) : Loaded::Missing;
    }

    Fields::Faults faults;
    Json document;
    try {
        document = parseJson(content);
    } catch (const Error& error) {
        faults.emplace_back(content.empty() ? tr("it is empty") : error.reason());
        document = salvageJson(content);
    }
    const std::string name = pathText(path.filename());
    const Fields fields(document, faults);
    std::int64_t version = 1;
    fields.read("version", version);
    if (version > versionOf(kind))
        return leaveAlone(
            path, tr("{file} is from a newer version of Hangman, so it is left as it is.", {{"file", name}}));

    migrate(kind, static_cast<int>(std::max<std::int64_t>(version, 1)), document);

    read(fields);
    if (faults.empty())
        return Loaded::Whole;

    Path aside = path;
    aside = freePath(aside += ".damaged");
    const Arguments damage{{"file", name}, {"fault", faults.front()}, {"copy", pathText(aside.filename())}};
    try {
        moveFile(path, aside);
        notices.add(
            joined({tr("{file} was damaged ({fault}) and has been renamed {copy}.", damage), remedy}));
    } catch (const FileError&) {
        leaveAlone(path, joined({tr("{file} was damaged ({fault}).", damage), remedy}));
    }
    return Loaded::Damaged;
}

Loaded Store::leaveAlone(const Path& path, const Phrase& notice) {
    m_untouchable.insert(path);
    notices.add(notice);
    return Loaded::Untouchable;
}

bool Store::save(FileKind kind, const Path& path, const Json& document, Durability durability) {
    if (m_untouchable.contains(path))
        return false;
    Json versioned{{"version", versionOf(kind)}};
    versioned.update(document);
    m_backlog.add({path, jsonText(versioned, JsonLayout::Indented), durability});
    retry();
    return m_backlog.find(path) == nullptr;
}

void Store::remove(const Path& path) {
    m_backlog.add({path, std::nullopt});
    retry();
}

bool Store::holds(const Path& path) const {
    const Backlog::Change* waiting = m_backlog.find(path);
    return waiting != nullptr ? waiting->content.has_value() : pathExists(path);
}

std::vector<Path> Store::list(const Path& folder, std::string_view extension) const {
    std::vector<Path> onDisk = listFolder(folder, extension);
    std::set<Path> paths(onDisk.begin(), onDisk.end());
    for (const Backlog::Change& change : m_backlog.changes()) {
        const auto entry = entryHolding(folder, change.path);
        if (!change.content)
            paths.erase(change.path);
        else if (entry && (extension.empty() || entry->extension() == extension))
            paths.insert(*entry);
    }
    return {paths.begin(), paths.end()};
}

FileLock Store::lock(const Path& path) {
    return deletedElsewhere(path) ? FileLock() : FileLock::wait(path);
}

void Store::retry() {
    m_backlog.drop([this](const Path& path) { return deletedElsewhere(path); });
    m_backlog.work();
    if (allSaved() || m_toldNotSaving)
        return;
    m_toldNotSaving = true;
    notices.add(
        joined({tr("The game is not saving, but you can play on, and it will keep trying."), failure()}));
}

void Store::watch(const Path& folder) {
    m_watched = folder;
    m_watchedWasThere = pathExists(folder);
}

bool Store::deletedElsewhere(const Path& path) {
    if (m_watched.empty() || !entryHolding(m_watched, path))
        return false;
    std::error_code ignored;
    const bool gone =
        std::filesystem::status(m_watched, ignored).type() == std::filesystem::file_type::not_found;
    m_watchedWasThere = m_watchedWasThere || !gone;
    // If the parent is gone too, the drive was probably unplugged and may come back.
    return gone && m_watchedWasThere && pathExists(m_watched.parent_path());
}

void Store::abandon(const Path& folder) {
    m_backlog.drop([&](const Path& path) { return entryHolding(folder, path).has_value(); });
}

void requireSaved(Store& store) {
    store.retry();
    if (!store.allSaved())
        throw FileError(joined({tr("Not everything could be saved."), store.failure()}));
}

} // namespace hangman
