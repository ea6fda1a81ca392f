#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hangman::test {

// What a teacher would write in a paper mark book. It shares no code with the game.
struct TermModel {
    struct Work {
        std::string id;
        bool test;
        std::string group;
        std::vector<std::string> words;
    };
    struct Play {
        std::size_t place;
        bool won;
    };
    // One pupil's work on one assignment.
    struct Sheet {
        std::map<std::int64_t, Play> plays; // By time.
        std::vector<std::string> typed;
        std::map<std::size_t, bool> rulings;
        bool fromHome = false;
        bool homeSetAside = false;
    };
    struct Pupil {
        std::string id;
        std::string group;
        bool left = false;
        bool binned = false;
        bool homeKnown = false;
        std::map<std::string, Sheet> sheets;

        bool has(const Work& work) const {
            return !left && !binned && (work.group.empty() || work.group == group);
        }
    };

    static std::string markOn(const Sheet& sheet, const Work& work) {
        std::map<std::size_t, bool> right = sheet.rulings;
        for (std::size_t place = 0; place < sheet.typed.size(); ++place)
            right.try_emplace(place, sheet.typed[place] == work.words[place]);
        for (const auto& [time, play] : sheet.plays)
            right.try_emplace(play.place, play.won);
        return fmt::format("{} right, {} done, of {}",
                           std::ranges::count_if(right, [](const auto& word) { return word.second; }),
                           right.size(), work.words.size());
    }

    std::vector<Work> works;
    std::vector<Pupil> pupils;
};

} // namespace hangman::test
