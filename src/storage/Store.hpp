#pragma once

#include "platform/FileLock.hpp"
#include "platform/System.hpp"
#include "storage/Backlog.hpp"
#include "storage/Formats.hpp"
#include "storage/Notices.hpp"

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <set>

namespace hangman {

class Fields;

enum class Loaded {
    Whole,
    Missing,
    Damaged,     // what could be read was read, and the file is set aside
    Untouchable, // from a newer version, or unreadable for now: it is neither used nor rewritten
};

// The user's data folder, as versioned JSON documents.
// Nothing here throws, because the game goes on whatever the disk does: a change that fails waits
// in a backlog, and is read from there until it has been made.
class Store {
public:
    explicit Store(Path root) : m_root(std::move(root)) {}

    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    ~Store() { retry(); }

    const Path& root() const { return m_root; }

    // `read` sees the document in today's format. `remedy` ends the notice about a damaged file.
    Loaded load(FileKind kind, const Path& path, const std::function<void(const Fields&)>& read,
                const Phrase& remedy = tr("All that could be read from it is kept."));
    // Returns whether it is on disk.
    bool save(FileKind kind, const Path& path, const nlohmann::ordered_json& document, Durability durability);
    // Once everything that was saved before it is on disk.
    void remove(const Path& path);
    bool holds(const Path& path) const;
    std::vector<Path> list(const Path& folder, std::string_view extension = {}) const;
    FileLock lock(const Path& path);

    void retry();
    // Whether every change is on disk, and if not, why.
    bool allSaved() const { return m_backlog.changes().empty(); }
    const Phrase& failure() const { return m_backlog.failure(); }

    // If another copy of the game deletes the watched folder, nothing is written that would bring it back.
    void watch(const Path& folder);
    bool deletedElsewhere(const Path& path);
    // Gives up what was still to be written in a folder.
    void abandon(const Path& folder);

    Notices notices;

private:
    Loaded leaveAlone(const Path& path, const Phrase& notice);

    Path m_root;
    std::set<Path> m_untouchable;

    Backlog m_backlog;
    Path m_watched;
    bool m_watchedWasThere = false;
    bool m_toldNotSaving = false;
};

} // namespace hangman
