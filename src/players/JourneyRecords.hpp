#pragma once

#include "core/Phrase.hpp"

#include <nlohmann/json_fwd.hpp>

namespace hangman {

class Fields;

constexpr int journeyStops = 8;

// How far a Journey had got when one of its words ended.
struct JourneyStep {
    int stop = 1;
    int points = 0;
};

struct JourneyRecords {
    int begun = 0;
    int finished = 0;
    int bestStop = 0; // It is the furthest stop that was won.
    int bestPoints = 0;

    void add(JourneyStep step, bool won);
    bool operator==(const JourneyRecords&) const = default;
};

// The phrase is empty until a Journey has been begun.
Phrase describeJourneys(const JourneyRecords& records);

nlohmann::ordered_json journeyRecordsJson(const JourneyRecords& records);
JourneyRecords readJourneyRecords(const Fields& fields);

} // namespace hangman
