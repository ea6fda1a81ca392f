#include "bench/Bench.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <map>

int main(int argc, char** argv) {
    using namespace hangman::bench;
    // Each row shows as soon as it is measured, even in a pipe.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    try {
        const std::map<std::string, void (*)()> benchmarks{
            {"solver", solver}, {"dodger-lives", dodgerLives}, {"journeys", journeys},
            {"lists", lists},   {"history", history},          {"school", school},
            {"window", window}, {"dodger-deals", dodgerDeals}, {"stalls", stalls}};
        const auto found = benchmarks.find(argc == 2 ? argv[1] : "");
        if (found == benchmarks.end())
            throw std::runtime_error(
                "Usage: hangman-bench "
                "solver|journeys|lists|history|school|window|stalls|dodger-deals|dodger-lives");
        found->second();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
