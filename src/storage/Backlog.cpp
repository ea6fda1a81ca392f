#include "storage/Backlog.hpp"

#include "core/Error.hpp"

#include <algorithm>
#include <utility>

namespace hangman {

void Backlog::add(Change change) {
    drop([&](const Path& path) { return path == change.path; });
    m_changes.push_back(std::move(change));
}

void Backlog::work() {
    bool writeWaits = false;
    const auto make = [&](const Change& change) {
        try {
            if (change.content)
                writeFile(change.path, *change.content, change.durability);
            else if (!writeWaits)
                removePath(change.path);
            return change.content || !writeWaits;
        } catch (const FileError& error) {
            if (&change == &m_changes.front())
                m_failure = error.reason();
            writeWaits = writeWaits || change.content;
            return false;
        }
    };
    // The list is edited in place, so that running out of memory half-way loses no change.
    for (auto change = m_changes.begin(); change != m_changes.end();)
        change = make(*change) ? m_changes.erase(change) : std::next(change);
}

void Backlog::drop(const std::function<bool(const Path&)>& unwanted) {
    std::erase_if(m_changes, [&](const Change& change) { return unwanted(change.path); });
}

const Backlog::Change* Backlog::find(const Path& path) const {
    const auto found = std::ranges::find(m_changes, path, &Change::path);
    return found == m_changes.end() ? nullptr : &*found;
}

} // namespace hangman
