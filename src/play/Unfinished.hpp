#pragma once

#include "play/Deal.hpp"
#include "storage/Store.hpp"
#include "storage/System.hpp"

namespace hangman {

// A player's unfinished rounds, one file each. The round being played is locked, so that
// another copy of the game leaves it alone.
class Unfinished {
public:
    Unfinished(Store& store, Path folder) : m_store(store), m_folder(std::move(folder)) {}
    Unfinished(const Unfinished&) = delete;
    Unfinished& operator=(const Unfinished&) = delete;
    ~Unfinished() { release(); }

    // Takes the most recent waiting round that is wanted.
    std::optional<Deal> claim(const std::function<bool(const Deal&)>& wanted);
    void save(const Deal& deal);
    // Lets go of the round being played; it waits.
    void release();
    // Removes the round being played.
    void discard();

private:
    struct Held {
        std::string id;
        FileLock lock;
    };

    Path fileOf(const std::string& id, std::string_view extension) const;
    void letGo(std::optional<Held>& held) const;

    Store& m_store;
    Path m_folder;
    std::optional<Held> m_held;
    std::int64_t m_order = 0; // rises with each round taken up; a clock could be set back
};

} // namespace hangman
