#pragma once

#include <algorithm>
#include <iterator>
#include <span>

namespace hangman {

// Returns the share of the items that pass, from 0 to 1. It is 0 if there are no items.
template <typename Items, typename Test>
double shareOf(const Items& items, Test test) {
    double passed = 0;
    for (const auto& item : items)
        passed += test(item) ? 1 : 0;
    return std::empty(items) ? 0 : passed / static_cast<double>(std::size(items));
}

// Returns the first `count` items, or all of them if there are fewer.
template <typename Items>
auto firstOf(const Items& items, std::size_t count) {
    return std::span(items).first(std::min(std::size(items), count));
}

} // namespace hangman
