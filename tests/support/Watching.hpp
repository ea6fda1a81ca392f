#pragma once

#include "core/Task.hpp"

namespace hangman::test {

// Watches this thread's tasks while this object exists.
struct Watching : TaskWatch {
    Watching() { watchThisThread(this); }
    Watching(const Watching&) = delete;
    Watching& operator=(const Watching&) = delete;
    ~Watching() { watchThisThread(nullptr); }
};

} // namespace hangman::test
