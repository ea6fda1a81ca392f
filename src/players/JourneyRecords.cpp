#include "players/JourneyRecords.hpp"

#include "storage/Json.hpp"

#include <algorithm>

namespace hangman {

int JourneyRecords::Day::stopsWon() const {
    return static_cast<int>(std::ssize(stars) - std::ranges::count(stars, '0'));
}

std::string JourneyRecords::Day::shareText() const {
    std::string text = "Hangman 🗺️ " + isoDate(date) + ' ' + std::to_string(stopsWon()) + '/' +
                       std::to_string(journeyStops) + " · " + std::to_string(points) + '\n';
    for (const char earned : stars)
        text += earned == '3' ? "🟩" : earned == '2' ? "🟨" : earned == '1' ? "🟧" : "⬛";
    return text;
}

JourneyRecords::Level JourneyRecords::at(int level) const {
    const auto found = levels.find(level);
    return found == levels.end() ? Level{} : found->second;
}

void JourneyRecords::add(const JourneyStep& step, int stars) {
    const bool won = stars > 0;
    if (step.date) {
        if (step.stop == 1 && step.date != day.date)
            day = {*step.date};
        // Two copies of the game may each play the day's Journey, and the first to reach a stop counts.
        if (step.date != day.date || step.stop != day.stopsWon() + 1 || day.stars.ends_with('0'))
            return;
        day.stars += static_cast<char>('0' + stars);
        day.points = step.points;
        return;
    }
    Level& level = levels[step.level];
    level.finished += step.stop == journeyStops && won ? 1 : 0;
    level.bestPoints = std::max(level.bestPoints, step.points);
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
    Json levels = Json::array();
    for (const auto& [number, level] : records.levels)
        levels.push_back(
            {{"level", number}, {"finished", level.finished}, {"best_points", level.bestPoints}});
    return {{"begun", records.begun},
            {"finished", records.finished},
            {"best_stop", records.bestStop},
            {"best_points", records.bestPoints},
            {"levels", std::move(levels)},
            {"day",
             {{"date", isoDate(records.day.date)},
              {"stars", records.day.stars},
              {"points", records.day.points}}}};
}

JourneyRecords readJourneyRecords(const Fields& fields) {
    constexpr int most = 500'000'000;
    JourneyRecords records;
    fields.read("begun", records.begun, 0, most);
    fields.read("finished", records.finished, 0, most);
    fields.read("best_stop", records.bestStop, 0, journeyStops);
    fields.read("best_points", records.bestPoints, 0, most);
    fields.forEach("levels", [&](const Fields& item) {
        int number = 1;
        item.read("level", number, 1, mostJourneyLevels);
        item.read("finished", records.levels[number].finished, 0, most);
        item.read("best_points", records.levels[number].bestPoints, 0, most);
    });
    // Journeys from before there were levels count as the first level.
    if (!fields.has("levels") && records.begun > 0)
        records.levels[1] = {records.finished, records.bestPoints};
    const Fields day = fields.object("day");
    records.day.date = day.date("date").value_or(Date{});
    day.read("stars", records.day.stars);
    day.read("points", records.day.points, 0, most);
    return records;
}

} // namespace hangman
