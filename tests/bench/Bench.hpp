#pragma once

#include "storage/Files.hpp"

#include <chrono>

namespace hangman::bench {

template <typename Work>
double millisecondsOf(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void solver();
void evilLives();
void lists();
void history();

} // namespace hangman::bench
