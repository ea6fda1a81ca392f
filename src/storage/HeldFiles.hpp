#pragma once

#include "storage/Store.hpp"

namespace hangman {

// A folder of documents. Each running copy of the game locks at most one, and skips those that others hold.
class HeldFiles {
public:
    HeldFiles(Store& store, Path folder) : m_store(store), m_folder(std::move(folder)) {}
    HeldFiles(const HeldFiles&) = delete;
    HeldFiles& operator=(const HeldFiles&) = delete;
    ~HeldFiles() { release(); }

    enum class Verdict { Pass, Take };
    // Visits each file that nobody holds. The last one that `visit` takes is held from then on.
    void visitUnheld(const std::function<Verdict(const Path&)>& visit);
    // Visits each file that another copy of the game holds.
    void visitHeldElsewhere(const std::function<void(const Path&)>& visit);
    bool holding() const { return m_held.has_value(); }
    // Returns the held file. If there is none, it first holds a new file with this name.
    Path file(const std::string& nameIfNew);
    void release() { letGo(m_held); }
    // Removes the file that is held.
    void discard();

private:
    struct Held {
        Path file;
        FileLock lock;
    };

    void scan(const std::function<void(const Path&)>& visit);
    void letGo(std::optional<Held>& held) const;

    Store& m_store;
    Path m_folder;
    std::optional<Held> m_held;
};

} // namespace hangman
