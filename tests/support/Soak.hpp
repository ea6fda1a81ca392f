#pragma once

#include <cstdlib>

namespace hangman::test {

// Returns how many times to repeat a random trial. scripts/release asks for the long run.
inline int repeats(int usually, int whenSoaking) {
    return std::getenv("HANGMAN_SOAK") != nullptr ? whenSoaking : usually;
}

} // namespace hangman::test
