#pragma once

#include "game/Mode.hpp"
#include "storage/HeldFiles.hpp"

namespace hangman {

// A player's unfinished rounds, one file each.
class WaitingRounds {
public:
    WaitingRounds(Store& store, const ModeBook& modes, Path folder)
        : m_store(store), m_modes(modes), m_files(store, std::move(folder)) {}

    // Takes the most recent waiting round that is wanted.
    std::optional<Deal> claim(const DealFilter& wanted);
    // Finds the same round as claim(), but does not take it.
    std::optional<Deal> peek(const DealFilter& wanted);
    // Whether another copy of the game is playing a round that is wanted.
    bool isOpenElsewhere(const DealFilter& wanted);
    // Overwrites the current round's file, if there is one. The next round thus replaces the last in one
    // step, and one of them survives if the game is killed.
    void save(const Deal& deal);
    // Releases the current round's file, so that the round can be resumed later.
    void release() { m_files.release(); }
    // Removes the round being played.
    void discard() { m_files.discard(); }

private:
    std::optional<Deal> newest(const DealFilter& wanted, HeldFiles::Verdict onFinding);

    Store& m_store;
    const ModeBook& m_modes;
    HeldFiles m_files;
    // It rises with each round taken up. A clock would not do, as it can be set back.
    std::int64_t m_order = 0;
};

} // namespace hangman
