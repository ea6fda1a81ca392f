#pragma once

#include "support/Process.hpp"

namespace hangman::test {

// Runs a private X server with a window manager. DISPLAY names it while this object exists.
class Desktop {
public:
    Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop();

private:
    Process m_server;
    std::optional<Process> m_manager;
};

// Runs xdotool and returns its output, trimmed.
std::string xdotool(Command arguments);

} // namespace hangman::test
