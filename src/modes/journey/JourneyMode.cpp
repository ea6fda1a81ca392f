#include "modes/journey/JourneyMode.hpp"

#include "modes/dodger/Dodger.hpp"

#include <algorithm>

namespace hangman {
namespace {

class JourneyMode final : public Mode {
public:
    explicit JourneyMode(Journey journey) : m_journey(std::move(journey)) {}

    const Journey& journey() const { return m_journey; }

    std::string_view name() const override { return journeyModeName; }
    Traits traits() const override {
        return {Counts::ForThePlayer, Lasts::ManyRounds, OnSkip::KeepSecret, Follows::Nothing};
    }
    SharedMode after(const Round& ended, const Records& /*records*/) const override {
        return std::make_shared<JourneyMode>(m_journey.after(ended));
    }
    NextStep next(const Deal& deal, const Dealer& dealer) const override { return openMap(deal, dealer); }

    Outcome play(Deal& deal, const Move& move, WordLists& wordLists) const override {
        if (!meetsDodger(deal.round))
            return deal.round.play(move);
        const auto further = std::make_shared<JourneyMode>(*this);
        deal.mode = further;
        return further->m_dodger.play(deal.round, move, *lexiconOf(deal, wordLists));
    }
    bool halfPlayed(const Round& round) const override {
        return !m_journey.over() && (!m_journey.playedStops.empty() || !round.untouched());
    }

    Reward reward(const Round& round, const Performance& /*performance*/) const override {
        Reward reward = m_journey.rewardAt(stopOf(round), round);
        // A word that was won under earlier rules keeps what it earned then.
        if (round.over() && !m_journey.playedStops.empty()) {
            reward.points = m_journey.playedStops.back().points;
            reward.stars = m_journey.playedStops.back().stars;
        }
        return reward;
    }

    void addToResult(Result& result) const override {
        result.journey = {std::max(1, static_cast<int>(m_journey.playedStops.size())), m_journey.points(),
                          m_journey.level.number, m_journey.date};
    }

    void save(Json& file) const override {
        Json& json = file["journey"] = {{"language", m_journey.language},
                                        {"seed", m_journey.seed},
                                        {"lives", m_journey.lives},
                                        {"full_purse", m_journey.mostLives},
                                        {"level", levelJson(m_journey.level)}};
        if (m_journey.date)
            json["date"] = isoDate(*m_journey.date);
        for (const Journey::Stop& stop : m_journey.stops)
            json["stops"].push_back({{"category", stop.category}, {"icon", stop.icon}});
        for (const Journey::PlayedStop& playedStop : m_journey.playedStops)
            json["legs"].push_back({{"word", playedStop.word},
                                    {"stars", playedStop.stars},
                                    {"points", playedStop.points},
                                    {"lives_won", playedStop.livesWon}});
        for (const Perk& perk : m_journey.perks)
            json["perks"].push_back(perkJson(perk));
    }

    RoundLabels labels(const Deal& deal, const LabelContext& context) const override {
        const Round& round = deal.round;
        const bool done = round.over() && !m_journey.playedStops.empty();
        const int stop = stopOf(round);

        RoundLabels labels{
            .topic = joined({m_journey.date
                                 ? tr("Today’s Journey")
                                 : tr("Stop {stop} of {stops}", {{"stop", stop}, {"stops", journeyStops}}),
                             round.secret().category.empty() ? Phrase() : titled(round.secret().category)},
                            " · "),
            .opening = stop == 1 ? tr("These lives must last for all eight words.") : Phrase(),
            .stats = {{tr("Stop"),
                       trIn("stops", "{stop} of {stops}", {{"stop", stop}, {"stops", journeyStops}})},
                      {tr("Points"), number(m_journey.points())}},
            .scene = m_journey.level.scene,
            .livesWonBack = done ? m_journey.playedStops.back().livesWon : 0,
            .lives = done ? m_journey.lives : round.lives(),
            .inPlaceOfNewWord = ModeButton{"map", tr("Map"), openMap},
            .restartCost =
                round.restartIsLoss() ? tr("This will end your Journey.") : tr("This opens the map."),
            .streak = Phrase(),
            .nextButton =
                m_journey.over() ? tr("See the summary ({restartKey})") : tr("Choose a perk ({restartKey})"),
            .nextHint = m_journey.over() ? tr("Press {restartKey} to see the summary")
                                         : tr("Press {restartKey} to choose a perk")};
        if (const int best = context.records.winnings.journeys.at(m_journey.level.number).bestPoints;
            best > m_journey.points() && !m_journey.date)
            labels.stats.push_back({tr("Best"), number(best)});
        for (const Perk& perk : m_journey.perks)
            labels.badges.push_back(
                {perk.name, perk.icon, titled(perk.title), titled(perk.description), perk.actsIn(round)});
        return meetsDodger(round) ? m_dodger.addedTo(labels, deal, context) : labels;
    }

private:
    static NextStep openMap(const Deal& /*deal*/, const Dealer& /*dealer*/) {
        return ToModeScreen{journeyModeName};
    }
    static bool meetsDodger(const Round& round) { return round.rules().kind == RuleKind::Dodger; }
    int stopOf(const Round& round) const {
        return std::max(1, static_cast<int>(m_journey.playedStops.size()) + (round.over() ? 0 : 1));
    }

    Journey m_journey;
    Dodger m_dodger;
};

Deal dealStop(const JourneyRules& rules, const Journey& journey, const Dealer& dealer) {
    const SharedList words = dealer.wordLists.library.words(journey.language);
    const Round round = journey.nextRound(rules, *words, dealer.records.winnings.cardsIn(*words), dealer.rng);
    return dealer.deal(*words, std::make_shared<JourneyMode>(journey), round.rules(), round.secret());
}

} // namespace

const Journey* journeyOf(const Deal& deal) {
    const auto* mode = dynamic_cast<const JourneyMode*>(deal.mode.get());
    return mode != nullptr ? &mode->journey() : nullptr;
}

DealFilter levelJourney() {
    return [](const Deal& deal) { return journeyOf(deal) != nullptr && !journeyOf(deal)->date; };
}

DealFilter dayJourney(Date date) {
    return [date](const Deal& deal) { return journeyOf(deal) != nullptr && journeyOf(deal)->date == date; };
}

DealFilter journeyLike(const Journey& journey) {
    return journey.date ? dayJourney(*journey.date) : levelJourney();
}

ModeEntry newJourney(JourneyRules rules, int level) {
    return {levelJourney(),
            [rules = std::move(rules), level](const Dealer& dealer) {
                const SharedList words = dealer.wordLists.library.words(dealer.choice.language);
                const std::size_t index = std::min(static_cast<std::size_t>(level), rules.levels.size()) - 1;
                return dealStop(rules, Journey::plan(rules, rules.levels[index], *words, dealer.rng), dealer);
            },
            ModeEntry::Windows::One};
}

ModeEntry journeyOfDay(JourneyRules rules, Date date) {
    return {dayJourney(date),
            [rules = std::move(rules), date](const Dealer& dealer) {
                if (dealer.records.winnings.journeys.hasTried(date))
                    throw Error(tr("You have already played today’s Journey."));
                return dealStop(
                    rules,
                    Journey::planDay(rules, date, *dealer.wordLists.library.words(dealer.choice.language)),
                    dealer);
            },
            ModeEntry::Windows::One};
}

ModeEntry journeyOnward(JourneyRules rules, Journey journey) {
    DealFilter same = journeyLike(journey);
    return {std::move(same), [rules = std::move(rules), journey = std::move(journey)](const Dealer& dealer) {
                return dealStop(rules, journey, dealer);
            }};
}

SharedMode readJourneyMode(const Fields& file) {
    constexpr int mostPoints = 100'000;
    const Fields fields = file.object("journey");
    Journey journey{.language = std::string(english), .lives = 1};
    fields.read("language", journey.language);
    fields.read("seed", journey.seed);
    fields.read("lives", journey.lives, 0, maxLives);
    fields.read("full_purse", journey.mostLives, 1, maxLives);
    readLevel(fields.object("level"), journey.level);
    journey.date = fields.date("date");
    fields.forEach("stops", [&](const Fields& item) {
        Journey::Stop& stop = journey.stops.emplace_back();
        item.read("category", stop.category);
        item.read("icon", stop.icon);
    });
    fields.forEach("legs", [&](const Fields& item) {
        Journey::PlayedStop& playedStop = journey.playedStops.emplace_back();
        item.read("word", playedStop.word);
        item.read("stars", playedStop.stars, 0, mostStars);
        item.read("points", playedStop.points, 0, mostPoints);
        item.read("lives_won", playedStop.livesWon, 0, maxLives);
    });
    fields.forEach("perks", [&](const Fields& item) { journey.perks.push_back(readPerk(item)); });
    if (journey.stops.size() != journeyStops)
        fields.fault("stops", tr("\"{key}\" must hold {count}", {{"count", journeyStops}}));
    journey.stops.resize(journeyStops);
    journey.playedStops.resize(std::min<std::size_t>(journey.playedStops.size(), journeyStops));
    journey.perks.resize(std::min<std::size_t>(journey.perks.size(), journeyStops - 1));
    journey.lives = std::max(journey.lives, journey.over() ? 0 : 1);
    return std::make_shared<JourneyMode>(std::move(journey));
}

} // namespace hangman
