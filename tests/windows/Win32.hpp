#pragma once

// These come first, because windows.h defines macros with common names.
#include "support/Catch.hpp"
#include "support/World.hpp"

#include <thread>

#include <windows.h>

namespace hangman::test {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

// Polls until the condition holds, for at most half a minute.
inline bool comesTrue(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline)
            return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

} // namespace hangman::test
