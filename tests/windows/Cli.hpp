#pragma once

#include "windows/Win32.hpp"

namespace hangman::test {

// Runs hangman-cli with a data folder. The process is ended when this is destroyed.
class Cli {
public:
    enum class Streams { Console, Pipes };

    // `arguments` must already be quoted.
    Cli(const Path& dataFolder, const std::string& arguments, Streams streams);
    Cli(const Cli&) = delete;
    Cli& operator=(const Cli&) = delete;
    ~Cli();

    // Types at the console, or into a pipe that stays open.
    void type(std::string_view utf8) const;
    // Returns what the console has drawn, or the bytes that were written to the pipe.
    const std::string& output();
    bool shows(std::string_view text);
    int wait() const;

private:
    Handle m_input;
    Handle m_output;
    Handle m_process;
    void* m_console = nullptr;
    std::string m_seen;
};

} // namespace hangman::test
