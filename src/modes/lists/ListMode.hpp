#pragma once

#include "game/Mode.hpp"
#include "modes/Series.hpp"
#include "school/Assignment.hpp"

namespace hangman {

// How and why a list is being played.
struct ListSetup {
    Clues clues = Clues::OnRequest;
    ListPurpose purpose;
    std::vector<TrickyWord> borrowed; // These tricky words come from other lists.
};

ListSetup readListSetup(const Fields& file);

// A mode that goes through the words of a list.
class ListMode : public Mode {
public:
    ListMode(Series series, ListSetup setup) : m_series(std::move(series)), m_setup(std::move(setup)) {}

    const Series& series() const { return m_series; }
    const ListSetup& setup() const { return m_setup; }

    void save(nlohmann::ordered_json& file) const override;
    SharedMode after(const Round& ended, const Records& /*records*/) const override {
        return with(m_series.after(ended));
    }
    NextStep next(const Deal& deal, const Dealer& dealer) const final;
    bool halfPlayed(const Round& round) const final;
    // A borrowed word's result goes to its own list.
    void addToResult(Result& result) const final;
    std::span<const Entry> words() const final { return m_series.words; }
    // Deals the first word that has no result yet.
    Deal dealFrom(const WordList& list, const Dealer& dealer) const;

protected:
    // Returns a copy of this mode with the given series.
    virtual SharedMode with(Series series) const = 0;
    virtual Summary summary(const Deal& deal) const = 0;
    // Each mode adds its own parts to these two.
    RoundLabels listLabels(const Deal& deal, Phrase title) const;
    Summary listSummary(const Deal& deal) const;

private:
    Series m_series;
    ListSetup m_setup;
};

// Rebuilds what a deal knows of its list, which may since have been changed or deleted.
WordList listOf(const Deal& deal);
// Matches an unfinished game on this list. `counts` says whether it is one that goes into the records.
DealFilter gameOnList(const WordSource& list, Counts counts);

} // namespace hangman
