#include "modes/Daily.hpp"

#include "storage/Json.hpp"
#include "wording/Praise.hpp"
#include "wording/Terms.hpp"

namespace hangman {
namespace {

enum class Timing {
    OnTheDay, // It was begun on its own date, so it counts for the streak.
    Late,
    Replay, // The day's one counted try is already used.
};
constexpr Names<Timing, 3> timingNames{{"on-the-day", "late", "replay"}};

class DailyMode final : public Mode {
public:
    DailyMode(Date date, Timing timing) : m_date(date), m_timing(timing) {}

    Date date() const { return m_date; }
    std::string_view name() const override { return "daily"; }
    NextStep next(const Deal& /*deal*/, const Dealer& /*dealer*/) const override { return ToOrdinaryRound{}; }

    Traits traits() const override {
        return {m_timing == Timing::Replay ? Counts::Never : Counts::ForThePlayer, Lasts::OneRound,
                OnSkip::KeepSecret, Follows::Nothing};
    }

    // Another copy of the game may have finished the same day's word first, in another language.
    SharedMode after(const Round& /*ended*/, const Records& records) const override {
        return std::make_shared<DailyMode>(m_date,
                                           records.dailies.contains(m_date) ? Timing::Replay : m_timing);
    }

    void save(Json& file) const override {
        file["daily"] = isoDate(m_date);
        file["timing"] = timingNames.of(m_timing);
    }

    void addToResult(Result& result) const override {
        result.daily = m_date;
        result.onTheDay = m_timing == Timing::OnTheDay;
    }

    RoundLabels labels(const Deal& deal, const LabelContext& context) const override {
        RoundLabels labels{
            tr("Daily word, {date} · {category}",
               {{"date", longDate(m_date)}, {"category", titled(deal.round.secret().category)}})};
        if (m_timing == Timing::Replay)
            labels.opening = labels.winDetail =
                tr("You already played this day’s word, so this try does not count.");
        else
            labels.shareLine =
                shareLine(isoDate(m_date), deal.round.status() == Status::Won, marksOf(deal.round));
        // Without a dictionary the coach would know the word too soon, and nobody could match it.
        labels.hasPar = hasDictionary(deal.language);
        labels.streak = describeDailyStreak(context.records.dailyStreak(context.today));
        if (m_timing == Timing::Late)
            labels.opening = tr("An earlier day does not count for your streak.");
        return labels;
    }

private:
    Date m_date;
    Timing m_timing;
};

} // namespace

ModeEntry dailyWord(Date date, Date today, const std::string& language) {
    checkDailyDate(date, today);
    const auto sameDay = [date, language](const Deal& deal) {
        const auto* daily = dynamic_cast<const DailyMode*>(deal.mode.get());
        return daily != nullptr && daily->date() == date &&
               (language.empty() || sameLanguage(deal.language, language));
    };
    const auto deal = [date, language](const Dealer& dealer) {
        const Timing timing = dealer.records.dailies.contains(date) ? Timing::Replay
                              : date == dealer.today                ? Timing::OnTheDay
                                                                    : Timing::Late;
        Library& library = dealer.wordLists.library;
        const SharedList words = library.words(language.empty() ? dealer.choice.language : language);
        return dealer.deal(*words, std::make_shared<DailyMode>(date, timing),
                           dealer.ruleBook.named(classicRules), library.dailyWord(date, words->language));
    };
    return {sameDay, deal, ModeEntry::Windows::One};
}

SharedMode readDaily(const Fields& file) {
    file.require({"daily"});
    const auto date = file.date("daily");
    Timing timing = Timing::OnTheDay;
    file.read("timing", timing, timingNames);
    // A round whose date is lost can still be finished, but only as a replay.
    return std::make_shared<DailyMode>(date.value_or(firstDaily), date ? timing : Timing::Replay);
}

} // namespace hangman
