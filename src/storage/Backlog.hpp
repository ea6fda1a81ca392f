#pragma once

#include "core/Phrase.hpp"
#include "platform/Files.hpp"

#include <functional>
#include <optional>

namespace hangman {

// Changes to files that are not yet on disk, oldest first. Each is retried until it succeeds.
class Backlog {
public:
    struct Change {
        Path path;
        std::optional<std::string> content; // With no content, the file is removed.
        Durability durability = Durability::SurvivesKill;
    };

    // Replaces any earlier change to the same file.
    void add(Change change);
    // Tries each change. A removal waits for all earlier writes, since one of them may replace the removed
    // file.
    void work();
    void drop(const std::function<bool(const Path&)>& unwanted);

    const std::vector<Change>& changes() const { return m_changes; }
    const Change* find(const Path& path) const;
    // Says why the oldest change failed.
    const Phrase& failure() const { return m_failure; }

private:
    std::vector<Change> m_changes;
    Phrase m_failure;
};

} // namespace hangman
