#pragma once

// These come first, because windows.h defines macros with common names.
#include "support/Catch.hpp"
#include "support/Eventually.hpp"
#include "support/World.hpp"

#include <windows.h>

namespace hangman::test {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

} // namespace hangman::test
