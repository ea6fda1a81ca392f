#pragma once

#include "core/Phrase.hpp"
#include "platform/Files.hpp"

#include <functional>
#include <optional>

namespace hangman {

// Changes to files that the disk has yet to take, oldest first. Each is tried until it works.
class Backlog {
public:
    struct Change {
        Path path;
        std::optional<std::string> content; // empty: remove the file
        Durability durability = Durability::SurvivesKill;
    };

    // It takes the place of any earlier change to the same file.
    void add(Change change);
    // A removal waits for every write before it, since one of those may be what replaces the file.
    void work();
    void drop(const std::function<bool(const Path&)>& unwanted);

    const std::vector<Change>& changes() const { return m_changes; }
    const Change* find(const Path& path) const;
    // Why the oldest change has not been made.
    const Phrase& failure() const { return m_failure; }

private:
    std::vector<Change> m_changes;
    Phrase m_failure;
};

} // namespace hangman
