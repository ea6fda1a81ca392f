#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace hangman::bench {

template <typename Work>
double millisecondsOf(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

void solver();
void dodgerLives();
void journeys();
void lists();
void dodgerDeals();
void stalls();
void history();
void school();
void window();

} // namespace hangman::bench
