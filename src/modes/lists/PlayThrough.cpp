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
        if (!home || std::ranges::none_of(home->entries, same) ||
            dealer.hiddenWords.contains(text::fold(tricky.word)))
            continue;
        series.words.push_back(*std::ranges::find_if(home->entries, same));
        setup.borrowed.push_back({series.words.back().word, tricky.language, tricky.source, home->name});
    }
}

Deal dealThrough(const WordList& list, ListSetup setup, const Dealer& dealer) {
    Series series{dealer.decks.drawMany(list, Series::maxWords, dealer.rng)};
    borrowTrickyWords(series, setup, list, dealer);
    return PlayThroughMode(std::move(series), std::move(setup)).dealFrom(list, dealer);
}

} // namespace

ModeEntry playThrough(SharedList list, Clues clues) {
    DealFilter resumes = gameOnList(list->source, Counts::ForThePlayer);
    return {std::move(resumes), [list = std::move(list), clues](const Dealer& dealer) {
                return dealThrough(*list, {clues}, dealer);
            }};
}

ModeEntry practiceOf(const Assignment& assignment, const std::string& classId) {
    const auto resumes = [assignment](const Deal& deal) {
        const auto* mode = dynamic_cast<const ListMode*>(deal.mode.get());
        if (mode == nullptr || mode->setup().purpose.assignmentId != assignment.id ||
            mode->series().finished())
            return false;
        // A game that still has a typo in it is not resumed.
        return std::ranges::none_of(mode->series().words, [&](const Entry& entry) {
            const auto place = assignment.placeOf(entry.word);
            return place && assignment.words[*place].word != entry.word;
        });
    };
    const auto deal = [assignment, classId](const Dealer& dealer) {
        const Library& library = dealer.wordLists.library;
        WordList list = listOf(assignment, library);
        if (assignment.clues == Clues::Dictated && assignment.practiceAccents == Accents::Count)
            list.alphabet = library.languages().alphabetWithAccents(list.entries, list.language);
        const std::set<std::size_t> played = assignment.placesPlayedIn(dealer.log.history());
        list.entries.clear();
        for (std::size_t place = 0; place < assignment.words.size(); ++place)
            if (!played.contains(place))
                list.entries.push_back(assignment.words[place]);
        if (list.entries.empty())
            list.entries = assignment.words;
        const ListPurpose purpose{classId.empty() ? ListPurpose::Kind::Homework : ListPurpose::Kind::Class,
                                  classId, assignment.id};
        return dealThrough(list, {assignment.clues, purpose}, dealer);
    };
    return {resumes, deal};
}

SharedMode readPlayThrough(const Fields& file) {
    return std::make_shared<PlayThroughMode>(readSeries(file), readListSetup(file));
}

} // namespace hangman
