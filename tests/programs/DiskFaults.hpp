#pragma once

// This program's own write, rename, fsync and removal calls stand in front of the C library's, so
// that any one change to the disk can be made to fail, or be the last thing that the process does.
namespace hangman::test {

struct DiskFaults {
    enum class Kind { None, FailOne, FailFromThenOn, Kill };
    static constexpr int killedExitCode = 99;

    Kind kind = Kind::None;
    int at = 0; // counted from 1
    int changes = 0;
    int foldersFlushedSinceRename = 0;
};

DiskFaults& diskFaults();

} // namespace hangman::test
