#pragma once

#include "storage/Store.hpp"

namespace hangman {

// What belongs to one computer, even if its data folder is shared.
struct ComputerSetup {
    Path sharedFolder;     // It is empty if the computer keeps its own data.
    std::string classId;   // The game starts on this class's grid.
    bool noPupils = false; // The teacher has said that no pupil uses the computer.
};

class ThisComputer {
public:
    // `ownFolder` is where the data would be if it were not shared.
    ThisComputer(Store& store, const Path& ownFolder) : m_store(store), m_file(ownFolder / "computer.json") {}

    ComputerSetup get() const;
    void change(const std::function<void(ComputerSetup&)>& edit);

private:
    Store& m_store;
    Path m_file;
};

} // namespace hangman
