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
    // The same round, left where it is.
    std::optional<Deal> peek(const DealFilter& wanted);
    // Into the file of the round being played, if there is one. So a round that follows on from
    // another takes its place in one step, and a kill finds one or the other.
    void save(const Deal& deal);
    // Lets go of the round being played; it waits.
    void release() { m_files.release(); }
    // Removes the round being played.
    void discard() { m_files.discard(); }

private:
    std::optional<Deal> newest(const DealFilter& wanted, HeldFiles::Verdict onFinding);

    Store& m_store;
    const ModeBook& m_modes;
    HeldFiles m_files;
    std::int64_t m_order = 0; // rises with each round taken up; a clock could be set back
};

} // namespace hangman
