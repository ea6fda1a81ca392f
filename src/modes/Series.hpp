#pragma once

#include "core/Round.hpp"

#include <nlohmann/json_fwd.hpp>

namespace hangman {

class Fields;

// The words of a game of several rounds, and how each has gone so far.
struct Series {
    // It is saved at every move, so it must stay small.
    static constexpr std::size_t maxWords = 200;

    std::vector<Entry> words;
    std::vector<Status> results;

    bool finished() const { return results.size() >= words.size(); }
    // Which of its rounds this is, counted from 0.
    std::size_t turnOf(const Round& round) const;
    // Returns the words that were lost and not won since.
    std::vector<Entry> missedWords() const;
    Series after(const Round& ended) const;
};

// These take the round's whole file.
void saveSeries(const Series& series, nlohmann::ordered_json& file);
Series readSeries(const Fields& file);

} // namespace hangman
