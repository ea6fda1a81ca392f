#include "modes/Series.hpp"

#include "words/EntryJson.hpp"

namespace hangman {

std::size_t Series::turnOf(const Round& round) const {
    return round.over() && !results.empty() ? results.size() - 1 : results.size();
}

std::vector<Entry> Series::missedWords() const {
    std::vector<Entry> missed;
    for (std::size_t turn = 0; turn < std::min(results.size(), words.size()); ++turn) {
        std::erase(missed, words[turn]);
        if (results[turn] != Status::Won)
            missed.push_back(words[turn]);
    }
    return missed;
}

Series Series::after(const Round& ended) const {
    Series further = *this;
    further.results.push_back(ended.status());
    return further;
}

void saveSeries(const Series& series, Json& file) {
    Json& results = file["series"]["results"] = Json::array();
    for (const Status result : series.results)
        results.push_back(result == Status::Won ? "won" : "lost");
    file["series"]["words"] = entriesJson(series.words);
}

Series readSeries(const Fields& file) {
    const Fields fields = file.object("series");
    Series series{readEntries(fields, "words")};
    std::vector<std::string> results;
    fields.read("results", results);
    for (const std::string& result : results)
        series.results.push_back(result == "won" ? Status::Won : Status::Lost);
    return series;
}

} // namespace hangman
