#include "modes/journey/JourneyMode.hpp"

#include <algorithm>

namespace hangman {
namespace {

class JourneyMode final : public Mode {
public:
    explicit JourneyMode(Journey journey) : m_journey(std::move(journey)) {}

    const Journey& journey() const { return m_journey; }

    std::string_view name() const override { return "journey"; }
    Traits traits() const override {
        return {Counts::ForThePlayer, Lasts::ManyRounds, OnSkip::KeepSecret, Follows::Nothing};
    }
    SharedMode after(const Round& ended, const Records& /*records*/) const override {
        return std::make_shared<JourneyMode>(m_journey.after(ended));
    }
    Sequel next(const Deal& /*deal*/, const Dealer& /*dealer*/) const override { return ToTheMap{}; }
    bool halfPlayed(const Round& round) const override {
        return !m_journey.over() && (!m_journey.legs.empty() || !round.untouched());
    }

    Reward reward(const Round& round, const Feat& /*feat*/) const override {
        Reward reward = m_journey.rewardAt(stopOf(round), round);
        // A word that was won under earlier rules keeps what it earned then.
        if (round.over() && !m_journey.legs.empty()) {
            reward.points = m_journey.legs.back().points;
            reward.stars = m_journey.legs.back().stars;
        }
        return reward;
    }

    void label(Result& result) const override {
        result.journey = {std::max(1, static_cast<int>(m_journey.legs.size())), m_journey.points()};
    }

    void save(Json& file) const override {
        Json& json = file["journey"] = {{"language", m_journey.language},
                                        {"seed", m_journey.seed},
                                        {"lives", m_journey.lives},
                                        {"full_purse", m_journey.fullPurse}};
        for (const Journey::Stop& stop : m_journey.stops)
            json["stops"].push_back({{"category", stop.category}, {"icon", stop.icon}});
        for (const Journey::Leg& leg : m_journey.legs)
            json["legs"].push_back({{"word", leg.word},
                                    {"stars", leg.stars},
                                    {"points", leg.points},
                                    {"lives_won", leg.livesWon}});
        for (const Perk& perk : m_journey.perks)
            json["perks"].push_back(perkJson(perk));
    }

    Billing billing(const Deal& deal) const override {
        const Round& round = deal.round;
        const bool done = round.over() && !m_journey.legs.empty();
        const int stop = stopOf(round);
        const int livesWon = done ? m_journey.legs.back().livesWon : 0;
        return {
            .topic = joined({tr("Stop {stop} of {stops}", {{"stop", stop}, {"stops", journeyStops}}),
                             round.secret().category.empty() ? Phrase() : titled(round.secret().category)},
                            " · "),
            .opening = stop == 1 ? tr("These lives must last for all eight words.") : Phrase(),
            .nextButton =
                m_journey.over() ? tr("See the summary ({restartKey})") : tr("Choose a perk ({restartKey})"),
            .nextHint = m_journey.over() ? tr("Press {restartKey} to see the summary")
                                         : tr("Press {restartKey} to choose a perk"),
            .route =
                Route{stop, m_journey.points(), done ? m_journey.lives : round.lives(),
                      livesWon > 0 ? trn("{count} life back", "{count} lives back", livesWon) : Phrase()}};
    }

private:
    int stopOf(const Round& round) const {
        return std::max(1, static_cast<int>(m_journey.legs.size()) + (round.over() ? 0 : 1));
    }

    Journey m_journey;
};

Deal dealStop(const JourneyRules& rules, const Journey& journey, const Dealer& dealer) {
    const SharedList words = dealer.stock.library.words(journey.language);
    const Round round =
        journey.nextRound(rules, *words, dealer.records.winnings.cardsIn(journey.language), dealer.rng);
    return dealer.deal(*words, std::make_shared<JourneyMode>(journey), round.rules(), round.secret());
}

} // namespace

const Journey* journeyOf(const Deal& deal) {
    const auto* mode = dynamic_cast<const JourneyMode*>(deal.mode.get());
    return mode != nullptr ? &mode->journey() : nullptr;
}

Wanted anyJourney() {
    return [](const Deal& deal) { return journeyOf(deal) != nullptr; };
}

Invitation newJourney(JourneyRules rules) {
    return {anyJourney(), [rules = std::move(rules)](const Dealer& dealer) {
                return dealStop(
                    rules,
                    Journey::plan(rules, *dealer.stock.library.words(dealer.choice.language), dealer.rng),
                    dealer);
            }};
}

Invitation journeyOnward(JourneyRules rules, Journey journey) {
    return {anyJourney(), [rules = std::move(rules), journey = std::move(journey)](const Dealer& dealer) {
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
    fields.read("full_purse", journey.fullPurse, 1, maxLives);
    fields.forEach("stops", [&](const Fields& item) {
        Journey::Stop& stop = journey.stops.emplace_back();
        item.read("category", stop.category);
        item.read("icon", stop.icon);
    });
    fields.forEach("legs", [&](const Fields& item) {
        Journey::Leg& leg = journey.legs.emplace_back();
        item.read("word", leg.word);
        item.read("stars", leg.stars, 0, mostStars);
        item.read("points", leg.points, 0, mostPoints);
        item.read("lives_won", leg.livesWon, 0, maxLives);
    });
    fields.forEach("perks", [&](const Fields& item) { journey.perks.push_back(readPerk(item)); });
    if (journey.stops.size() != journeyStops)
        fields.fault("stops", tr("\"{key}\" must hold {count}", {{"count", journeyStops}}));
    journey.stops.resize(journeyStops);

    journey.legs.resize(std::min<std::size_t>(journey.legs.size(), journeyStops));
    journey.perks.resize(std::min<std::size_t>(journey.perks.size(), journeyStops - 1));
    journey.lives = std::max(journey.lives, journey.over() ? 0 : 1);
    return std::make_shared<JourneyMode>(std::move(journey));
}

} // namespace hangman
