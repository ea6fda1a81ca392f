#include "players/RecordsJson.hpp"

#include <algorithm>

namespace hangman {
namespace {

// The limit is low enough that sums of counts cannot overflow.
constexpr int largestCount = 500'000'000;
constexpr int mostPointsForRound = 100'000;
constexpr std::array<const char*, mostStars + 1> cardPiles{"missed", "one_star", "two_stars", "three_stars"};

template <typename Value>
Json valueOrNull(const std::optional<Value>& value) {
    return value ? Json(*value) : Json(nullptr);
}

Json tallyJson(const Tally& tally) {
    return {{"wins", tally.wins},
            {"losses", tally.losses},
            {"win_loss_ratio", valueOrNull(tally.ratio())},
            {"fewest_guesses", valueOrNull(tally.fewestGuesses)}};
}

Tally readTally(const Fields& fields) {
    Tally tally;
    fields.require({"wins", "losses"});
    fields.read("wins", tally.wins, 0, largestCount);
    fields.read("losses", tally.losses, 0, largestCount);
    int fewest = 0;
    fields.read("fewest_guesses", fewest, 1, largestCount);
    if (fewest > 0)
        tally.fewestGuesses = fewest;
    return tally;
}

Json talliesJson(const std::map<std::string, Tally>& tallies) {
    Json json = Json::object();
    for (const auto& [key, tally] : tallies)
        json[key] = tallyJson(tally);
    return json;
}

std::map<std::string, Tally> readTallies(const Fields& fields) {
    std::map<std::string, Tally> tallies;
    for (const std::string& key : fields.keys())
        tallies[key] = readTally(fields.object(key));
    return tallies;
}

Winnings readWinnings(const Fields& fields) {
    Winnings winnings;
    for (const auto& [key, total] : {std::pair{"points", &winnings.points}, {"stars", &winnings.stars}}) {
        fields.read(key, *total);
        *total = std::clamp<std::int64_t>(*total, 0, std::int64_t{largestCount} * largestCount);
    }
    winnings.journeys = readJourneyRecords(fields.object("journeys"));
    fields.read("newest_card", winnings.newestCard);
    const Fields beginner = fields.object("first_words");
    beginner.read("step", winnings.beginner.step, 0, Beginner::winsInRow * Beginner::stages - 1);
    beginner.read("stickers", winnings.beginner.stickers);
    const Fields misses = fields.object("latest_misses");
    winnings.latestMisses.date = misses.date("date").value_or(Date{});
    misses.forEach("words", [&](const Fields& item) {
        std::pair<std::string, std::string> word;
        item.read("language", word.first);
        item.read("word", word.second);
        winnings.latestMisses.words.insert(std::move(word));
    });
    const Fields album = fields.object("album");
    for (const std::string& language : album.keys())
        for (std::size_t stars = 0; stars < cardPiles.size(); ++stars) {
            std::vector<std::string> words;
            album.object(language).read(cardPiles.at(stars), words);
            for (std::string& word : words)
                winnings.cardsByLanguage[language][std::move(word)] = static_cast<int>(stars);
        }
    return winnings;
}

Json winningsJson(const Winnings& winnings) {
    Json album = Json::object();
    for (const auto& [language, cards] : winnings.cardsByLanguage)
        for (const auto& [word, stars] : cards)
            album[language][cardPiles.at(static_cast<std::size_t>(stars))].push_back(word);
    Json missed = Json::array();
    for (const auto& [language, word] : winnings.latestMisses.words)
        missed.push_back({{"language", language}, {"word", word}});

    return {{"points", winnings.points},
            {"stars", winnings.stars},
            {"journeys", journeyRecordsJson(winnings.journeys)},
            {"album", std::move(album)},
            {"newest_card", winnings.newestCard},
            {"first_words", {{"step", winnings.beginner.step}, {"stickers", winnings.beginner.stickers}}},
            {"latest_misses", {{"date", isoDate(winnings.latestMisses.date)}, {"words", std::move(missed)}}}};
}

} // namespace

Json resultJson(const Result& result) {
    Json json{{"id", result.id},
              {"time", result.ended.unixSeconds},
              {"date", isoDate(result.ended.date)},
              {"rules", result.rules},
              {"language", result.language},
              {"category", result.category},
              {"word", result.word},
              {"won", result.won},
              {"assisted", result.assisted},
              {"guesses", result.guesses},
              {"lives_lost", result.livesLost},
              {"wrong_letters", result.wrongLetters},
              {"marks", result.marks}};
    if (result.points)
        json["points"] = *result.points;
    if (result.assignment)
        json["assignment"] = *result.assignment;
    if (result.handedIn)
        json["handed_in"] = true;
    if (result.againstDodger)
        json["evil"] = true;
    if (result.hiddenPlaces > 0)
        json["hidden_places"] = result.hiddenPlaces;
    if (result.rematch)
        json["rematch"] = true;
    if (result.journey)
        json["journey"] = {{"stop", result.journey->stop},
                           {"points", result.journey->points},
                           {"level", result.journey->level}};
    if (result.journey && result.journey->date)
        json["journey"]["date"] = isoDate(*result.journey->date);
    if (result.spellingTest)
        json["misspellings"] = result.misspellings;
    if (!result.source.builtIn())
        json.update(Json{{"list", result.source.stored()}, {"list_name", result.listName}});
    if (result.daily)
        json.update(Json{{"daily", isoDate(*result.daily)}, {"on_the_day", result.onTheDay}});
    return json;
}

Result readResult(const Fields& fields) {
    Result result;
    fields.require({"id", "word", "won", "guesses"});
    fields.read("id", result.id);
    fields.read("time", result.ended.unixSeconds);
    result.ended.date = fields.date("date").value_or(Date{});
    fields.read("rules", result.rules);
    fields.read("evil", result.againstDodger);
    result.source = readSource(fields, "list");
    fields.read("list_name", result.listName);
    fields.read("language", result.language);
    fields.read("category", result.category);
    fields.read("word", result.word);
    fields.read("won", result.won);
    fields.read("assisted", result.assisted);
    fields.read("guesses", result.guesses, 0, largestCount);
    fields.read("lives_lost", result.livesLost, 0, maxLives);
    fields.read("wrong_letters", result.wrongLetters);
    fields.read("marks", result.marks);
    result.spellingTest = fields.has("misspellings");
    fields.read("misspellings", result.misspellings);
    fields.read("hidden_places", result.hiddenPlaces, 0, 2 * maxLetters);
    fields.read("rematch", result.rematch);
    if (fields.has("points"))
        fields.read("points", result.points.emplace(), 0, mostPointsForRound);
    fields.read("handed_in", result.handedIn);
    if (fields.has("assignment"))
        fields.read("assignment", result.assignment.emplace());
    if (fields.has("journey")) {
        const Fields journey = fields.object("journey");
        journey.read("stop", result.journey.emplace().stop, 1, journeyStops);
        journey.read("points", result.journey->points, 0, largestCount);
        journey.read("level", result.journey->level, 1, mostJourneyLevels);
        result.journey->date = journey.date("date");
    }
    result.daily = fields.date("daily");
    fields.read("on_the_day", result.onTheDay);
    return result;
}

Json recordsJson(const Records& records) {
    Json dailies = Json::array();
    for (const auto& [date, daily] : records.dailies)
        dailies.push_back({{"date", isoDate(date)},
                           {"won", daily.won},
                           {"on_the_day", daily.onTheDay},
                           {"marks", daily.marks}});
    Json json = tallyJson(records.overall);
    json.update(Json{{"streak", records.streak},
                     {"best_streak", records.bestStreak},
                     {"rounds", records.rounds},
                     {"built_in", tallyJson(records.builtIn)},
                     {"by_difficulty", talliesJson(records.byDifficulty)},
                     {"by_rules", talliesJson(records.byRules)},
                     {"by_list", talliesJson(records.byList)},
                     {"dailies", std::move(dailies)}});
    json.update(winningsJson(records.winnings));
    Json& tricky = json["tricky"] = Json::array();
    for (const TrickyWord& word : records.tricky)
        tricky.push_back({{"word", word.word},
                          {"language", word.language},
                          {"list", word.source.stored()},
                          {"list_name", word.listName},
                          {"clean_wins", word.cleanWins},
                          {"last", isoDate(word.last)}});
    return json;
}

Records readRecords(const Fields& fields) {
    Records records;
    records.overall = readTally(fields);
    fields.require({"rounds"});
    fields.read("streak", records.streak, 0, largestCount);
    fields.read("best_streak", records.bestStreak, 0, largestCount);
    fields.read("rounds", records.rounds, 0, largestCount);
    records.winnings = readWinnings(fields);
    fields.forEach("tricky", [&](const Fields& item) {
        TrickyWord& word = records.tricky.emplace_back(
            TrickyWord{.source = readSource(item, "list"), .last = item.date("last").value_or(Date{})});
        item.read("word", word.word);
        item.read("language", word.language);
        item.read("list_name", word.listName);
        item.read("clean_wins", word.cleanWins, 0, cleanWinsToLearn - 1);
    });
    records.builtIn = readTally(fields.object("built_in"));
    records.byDifficulty = readTallies(fields.object("by_difficulty"));
    records.byRules = readTallies(fields.object("by_rules"));
    records.byList = readTallies(fields.object("by_list"));
    fields.forEach("dailies", [&](const Fields& item) {
        if (const auto date = item.date("date")) {
            DailyResult& daily = records.dailies[*date];
            item.read("won", daily.won);
            item.read("on_the_day", daily.onTheDay);
            item.read("marks", daily.marks);
        }
    });
    return records;
}

} // namespace hangman
