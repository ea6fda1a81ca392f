#include "players/JourneyRecords.hpp"

#include "storage/Json.hpp"

namespace hangman {

void JourneyRecords::add(JourneyStep step, bool won) {
    begun += step.stop == 1 ? 1 : 0;
    finished += step.stop == journeyStops && won ? 1 : 0;
    bestStop = std::max(bestStop, step.stop - (won ? 0 : 1));
    bestPoints = std::max(bestPoints, step.points);
}

Phrase describeJourneys(const JourneyRecords& records) {
    if (records.begun == 0)
        return {};
    return joined({trn("Best: {count} point", "Best: {count} points", records.bestPoints),
                   records.finished > 0 ? tr("Finished: {finished} of {begun}",
                                             {{"finished", records.finished}, {"begun", records.begun}})
                                        : tr("Most words won: {won} of {total}",
                                             {{"won", records.bestStop}, {"total", journeyStops}})},
                  "  ·  ");
}

Json journeyRecordsJson(const JourneyRecords& records) {
    return {{"begun", records.begun},
            {"finished", records.finished},
            {"best_stop", records.bestStop},
            {"best_points", records.bestPoints}};
}

JourneyRecords readJourneyRecords(const Fields& fields) {
    constexpr int most = 500'000'000;
    JourneyRecords records;
    fields.read("begun", records.begun, 0, most);
    fields.read("finished", records.finished, 0, most);
    fields.read("best_stop", records.bestStop, 0, journeyStops);
    fields.read("best_points", records.bestPoints, 0, most);
    return records;
}

} // namespace hangman
