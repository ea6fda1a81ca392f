#pragma once

#include "modes/Mode.hpp"

// What the modes of several rounds share.
namespace hangman {

struct Series {
    // It is saved at every move, so it must stay small.
    static constexpr std::size_t maxWords = 200;

    std::vector<Entry> words;
    std::vector<std::string> sides; // an empty name is shown as a number
    std::vector<Status> results;
    Clues clues = Clues::OnRequest;
    Errand errand;
    std::vector<TrickyWord> borrowed; // those of the words that have come back from other lists
    std::vector<int> corrections;     // to each side's score

    bool finished() const { return results.size() >= words.size(); }
    // Which of its rounds this is, from 0.
    std::size_t turnOf(const Round& round) const;
    std::size_t sideAt(std::size_t turn) const { return turn % sides.size(); }
    int scoreOf(std::size_t side) const;
    // The words that were lost and not won since.
    std::vector<Entry> missedWords() const;
    Series after(const Round& ended) const;
};

void saveSeries(const Series& series, nlohmann::ordered_json& file);
Series readSeries(const Fields& file, std::size_t fewestSides = 0);
// "Team 1: 3  ·  Team 2: 1"
Phrase describeScores(const std::vector<Score>& scores);

// A mode that goes through the words of a list.
class ListMode : public Mode {
public:
    explicit ListMode(Series series) : m_series(std::move(series)) {}

    const Series& series() const { return m_series; }
    void save(nlohmann::ordered_json& file) const final { saveSeries(m_series, file); }
    SharedMode after(const Round& ended, const Records& /*records*/) const override {
        return with(m_series.after(ended));
    }
    Sequel next(const Deal& deal, const Dealer& dealer) const final;
    bool halfPlayed(const Round& round) const final;
    // A borrowed word's result goes to its own list.
    void label(Result& result) const final;
    // The first word that has no result yet.
    Deal dealFrom(const WordList& list, const Dealer& dealer) const;

protected:
    // The same mode, further on.
    virtual SharedMode with(Series series) const = 0;
    virtual Summary summary(const Deal& deal) const = 0;
    // Each mode adds what is its own to these two.
    Billing listBilling(const Deal& deal, Phrase whose) const;
    Summary listSummary(const Deal& deal) const;

private:
    Series m_series;
};

// All that a deal knows of its list, which may since have been changed or deleted.
WordList listOf(const Deal& deal);
// Any unfinished game on the list in which the player's own results count, or in which they do not.
Wanted gameOnList(const WordSource& list, Counts counts);

} // namespace hangman
