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
    Damaged, // The readable part was loaded, and the file is set aside.
    // The file is from a newer version or is unreadable for now. It is neither used nor rewritten.
    Untouchable,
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

    // `read` sees the document in the current format. `remedy` ends the notice about a damaged file.
    Loaded load(FileKind kind, const Path& path, const std::function<void(const Fields&)>& read,
                const Phrase& remedy = tr("All that could be read from it is kept."));
    // Returns whether the document reached the disk.
    bool save(FileKind kind, const Path& path, const nlohmann::ordered_json& document, Durability durability);
    // The file is removed only after all earlier saves are on disk.
    void remove(const Path& path);
    bool holds(const Path& path) const;
    std::vector<Path> list(const Path& folder, std::string_view extension = {}) const;
    FileLock lock(const Path& path);

    void retry();
    // If some change is not yet on disk, failure() says why.
    bool allSaved() const { return m_backlog.changes().empty(); }
    const Phrase& failure() const { return m_backlog.failure(); }

    // If another copy of the game deletes the watched folder, nothing is written that would bring it back.
    void watch(const Path& folder);
    bool deletedElsewhere(const Path& path);
    // Drops the changes that were still to be written in a folder.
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

// Tries again to save what waits. Throws FileError if that fails.
void requireSaved(Store& store);

} // namespace hangman
