#pragma once

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
#define CONTAINS Catch::Matchers::ContainsSubstring
#else
#include <catch2/catch.hpp>
#define CONTAINS Catch::Matchers::Contains
#endif

#include "support/Printing.hpp"

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

namespace hangman::test {

// The seed is fixed, so that a failure is the same on every run.
template <typename Property>
void checkProperty(Property property, int cases = 100) {
    rc::detail::TestParams parameters;
    parameters.seed = 2026;
    parameters.maxSuccess = cases;
    rc::detail::TestListenerAdapter quiet;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, parameters, quiet,
                                                  std::unordered_map<std::string, rc::detail::Reproduce>{});
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    INFO(report.str());
    CHECK(result.template is<rc::detail::SuccessResult>());
}

template <typename Items>
auto anyOf(const Items& items) {
    return items[*rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, items.size()))];
}

inline int anyFrom(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

} // namespace hangman::test
