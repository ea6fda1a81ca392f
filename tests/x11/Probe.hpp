#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace hangman::test {

// Looks at windows, and types into them, through a connection of its own to the X server.
class Probe {
public:
    using WindowId = unsigned long;
    using Time = std::chrono::steady_clock::time_point;

    Probe();
    Probe(const Probe&) = delete;
    Probe& operator=(const Probe&) = delete;
    ~Probe();

    // Returns 0 if no window is active.
    WindowId activeWindow();
    // Returns no pixels if the window cannot be seen.
    std::vector<std::uint32_t> pixels(WindowId window);
    bool showsSomething(WindowId window);
    void tap(char character);

    void watch(WindowId window);
    // Returns when the watched window is next painted, or nothing if `patience` runs out.
    std::optional<Time> nextPaint(std::chrono::milliseconds patience);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace hangman::test
