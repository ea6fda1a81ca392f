#pragma once

#include "support/World.hpp"

#include <fmt/format.h>

namespace hangman::test {

// Writes a class of format 1. Its pupil played a list that is now gone, and then took a test on another.
inline void writeOldWeeks(const World& world) {
    world.folder.write("data/classes/c1.json",
                       R"({"version": 1, "name": "Oak", "pupils": [{"player": "p1", "registered_as": "Ada"}],
        "weeks": [{"list": "gone", "list_name": "Pets", "set": "2026-06-01", "clues": "on-request"},
                  {"list": "l1", "list_name": "Birds", "set": "2026-06-08", "clues": "dictated"}]})");
    world.folder.write(
        "data/lists/l1.json",
        R"({"version": 1, "name": "Birds", "words": [{"word": "owl"}, {"word": "heron"}, {"word": "wren"}]})");
    world.folder.write("data/players/p1/player.json", R"({"version": 1, "name": "Ada"})");
    std::string log;
    const auto add = [&](std::string_view list, const char* word, const char* rest) {
        log +=
            fmt::format(
                R"({{"id":"r{0}","time":{0},"date":"2026-06-09","rules":"{1}","list":"{2}","word":"{3}","guesses":1,{4}}})",
                log.size(), list == "l1" ? "spelling-test" : "classic", list, word, rest) +
            '\n';
    };
    add("gone", "cat", R"("won":false)");
    add("gone", "cat", R"("won":true)");
    add("gone", "dog", R"("won":true)");
    add("l1", "owl", R"("won":true,"marks":"h","misspellings":[])");
    add("l1", "heron", R"("won":false,"marks":"m","misspellings":["herron"])");
    add("l1", "heron", R"("won":true,"marks":"h","misspellings":[])");
    add("l1", "wren", R"("won":true,"assisted":true,"marks":"?h","misspellings":[])");
    world.folder.write("data/players/p1/rounds.jsonl", log);
}

} // namespace hangman::test
