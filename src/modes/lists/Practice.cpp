#include "modes/lists/Practice.hpp"

namespace hangman {
namespace {

class PracticeMode final : public ListMode {
public:
    using ListMode::ListMode;

    std::string_view name() const override { return "practice"; }
    Traits traits() const override {
        return {Counts::ForThePlayer, Lasts::ManyRounds, OnSkip::KeepSecret, Follows::RulesOnly};
    }
    RoundLabels labels(const Deal& deal, const LabelContext& /*context*/) const override {
        return listLabels(deal, tr("Practice"));
    }

    SharedMode after(const Round& ended, const Records& /*records*/) const override {
        Series further = series().after(ended);
        if (ended.status() != Status::Won)
            further.words.push_back(ended.secret());
        return with(std::move(further));
    }

private:
    SharedMode with(Series further) const override {
        return std::make_shared<PracticeMode>(std::move(further), setup());
    }

    Summary summary(const Deal& deal) const override {
        Summary ending = withOfferOfPractice(listSummary(deal), deal, setup());
        ending.headline = tr("You have won them all!");
        return ending;
    }
};

} // namespace

Summary withOfferOfPractice(Summary summary, const Deal& last, const ListSetup& setup) {
    summary.footer = tr("Missed words will come first the next time you play this list");
    summary.report = last.source;
    summary.remark = tr("There are no words to try again.");
    if (summary.missed.empty())
        return summary;
    summary.remark = trn("{count} word to try again", "{count} words to try again", summary.missed.size());
    summary.practice = [list = listOf(last), series = Series{summary.missed}, setup](const Dealer& dealer) {
        return PracticeMode(series, setup).dealFrom(list, dealer);
    };
    return summary;
}

SharedMode readPractice(const Fields& file) {
    return std::make_shared<PracticeMode>(readSeries(file), readListSetup(file));
}

} // namespace hangman
