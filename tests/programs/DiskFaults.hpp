#pragma once

// This program intercepts the C library's write, rename, fsync and removal calls, so that any one change to
// the disk can be made to fail or to end the process.
namespace hangman::test {

struct DiskFaults {
    enum class Kind { None, FailOne, FailFromThenOn, Kill };
    static constexpr int killedExitCode = 99;

    Kind kind = Kind::None;
    int at = 0; // Changes to the disk are counted from 1.
    int changes = 0;
    int foldersFlushedSinceRename = 0;
};

DiskFaults& diskFaults();

} // namespace hangman::test
