#include "modes/lists/PlayThrough.hpp"

#include "core/Text.hpp"
#include "modes/lists/Practice.hpp"

#include <algorithm>

namespace hangman {
namespace {

class PlayThroughMode final : public ListMode {
public:
    using ListMode::ListMode;

    std::string_view name() const override { return "list"; }
    Traits traits() const override {
        return {Counts::ForThePlayer, Lasts::ManyRounds, OnSkip::KeepSecret, Follows::RulesOnly};
    }
    RoundLabels labels(const Deal& deal, const LabelContext& /*context*/) const override {
        return listLabels(deal, listTitle(deal.source, deal.listName));
    }

private:
    SharedMode with(Series further) const override {
        return std::make_shared<PlayThroughMode>(std::move(further), setup());
    }

    Summary summary(const Deal& deal) const override {
        Summary ending = withOfferOfPractice(listSummary(deal), deal, setup());
        ending.headline =
            tr("You got {won} of {total}", {{"won", ending.won.size()}, {"total", series().results.size()}});
        return ending;
    }
};

void borrowTrickyWords(Series& series, ListSetup& setup, const WordList& list, const Dealer& dealer) {
    constexpr std::size_t mostBorrowed = 5;
    for (const TrickyWord& tricky : dueOn(dealer.today, dealer.records.tricky, list.language)) {
        const auto same = [&](const Entry& entry) {
            return text::fold(entry.word) == text::fold(tricky.word);
        };
        if (setup.borrowed.size() == mostBorrowed || tricky.source == list.source || tricky.source.file() ||
            std::ranges::any_of(series.words, same))
            continue;
        // A word is skipped if it has been taken off its list, or if the list is gone.
        const SharedList home = dealer.wordLists.list(tricky.source);
        if (!home || std::ranges::none_of(home->entries, same))
            continue;
        series.words.push_back(*std::ranges::find_if(home->entries, same));
        setup.borrowed.push_back({series.words.back().word, tricky.language, tricky.source, home->name});
    }
}

} // namespace

ModeEntry playThrough(SharedList list, Clues clues, const Assignment& assignment) {
    DealFilter resumes = gameOnList(list->source, Counts::ForThePlayer);
    return {std::move(resumes), [list = std::move(list), clues, assignment](const Dealer& dealer) {
                Series series{dealer.decks.drawMany(*list, Series::maxWords, dealer.rng)};
                ListSetup setup{clues, assignment};
                borrowTrickyWords(series, setup, *list, dealer);
                return PlayThroughMode(std::move(series), std::move(setup)).dealFrom(*list, dealer);
            }};
}

SharedMode readPlayThrough(const Fields& file) {
    return std::make_shared<PlayThroughMode>(readSeries(file), readListSetup(file));
}

} // namespace hangman
