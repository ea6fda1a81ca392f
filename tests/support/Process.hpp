#pragma once

#include "support/Eventually.hpp"
#include "support/World.hpp"

#include <csignal>

namespace hangman::test {

using Command = std::vector<std::string>;

// A child process whose output goes to files. It is killed when this is destroyed.
class Process {
public:
    // With no `input`, its standard input stays open and silent.
    explicit Process(const Command& command, const std::optional<std::string>& input = "");
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() { stop(SIGKILL); }

    int id() const { return m_id; }
    // Returns the exit code, or 128 plus the signal.
    int wait();
    int stop(int signal);
    std::string output() const { return readFile(m_folder / "out"); }
    std::string errors() const { return readFile(m_folder / "err"); }

private:
    TempFolder m_folder;
    int m_id = 0;
    std::optional<int> m_exitCode;
};

struct Finished {
    int exitCode;
    std::string output;
    std::string errors;
};
Finished runToEnd(const Command& command, const std::string& input = "");
// Returns the command that runs one of the game's two programs with a data folder.
Command program(const std::string& name, const Path& dataFolder, const Command& arguments = {});

} // namespace hangman::test
