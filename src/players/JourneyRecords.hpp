#pragma once

#include "core/Date.hpp"
#include "core/Phrase.hpp"

#include <nlohmann/json_fwd.hpp>

#include <map>

namespace hangman {

class Fields;

constexpr int journeyStops = 8;
constexpr int mostJourneyLevels = 20;

// How far a Journey had got when one of its words ended.
struct JourneyStep {
    int stop = 1;
    int points = 0;
    int level = 1;
    std::optional<Date> date; // It is set on the Journey of a day.
};

struct JourneyRecords {
    struct Level {
        int finished = 0;
        int bestPoints = 0;

        bool operator==(const Level&) const = default;
    };

    // The one counted try at the latest day's Journey.
    struct Day {
        Date date;
        std::string stars; // It has a digit for each word played, which is 0 for a loss.
        int points = 0;

        int stopsWon() const;
        // It has only pictures and numbers, so that it reads the same in any language and gives no word away.
        std::string shareText() const;
        bool operator==(const Day&) const = default;
    };

    int begun = 0;
    int finished = 0;
    int bestStop = 0; // It is the furthest stop that was won.
    int bestPoints = 0;
    std::map<int, Level> levels;
    Day day;

    void add(const JourneyStep& step, int stars);
    Level at(int level) const;
    // Finishing a level opens the next.
    bool isOpen(int level) const { return level == 1 || at(level - 1).finished > 0; }
    bool hasTried(Date date) const { return day.date == date && !day.stars.empty(); }
    bool operator==(const JourneyRecords&) const = default;
};

// The phrase is empty until a Journey has been begun.
Phrase describeJourneys(const JourneyRecords& records);
nlohmann::ordered_json journeyRecordsJson(const JourneyRecords& records);
JourneyRecords readJourneyRecords(const Fields& fields);

} // namespace hangman
