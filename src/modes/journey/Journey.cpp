#include "modes/journey/Journey.hpp"

#include "coach/Lexicon.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace hangman {
namespace {

std::vector<Journey::Stop> shuffledStops(const WordList& words, Rng& rng) {
    std::vector<Journey::Stop> stops;
    stops.reserve(words.icons.size());
    for (const auto& [category, icon] : words.icons)
        stops.push_back({category, icon});
    rng.shuffle(stops);
    return stops;
}

// Those that suit best, in order of importance: not met on this Journey, of the right length, and new.
const Entry& pickWord(const Journey& journey, const WordList& words, Lengths lengths, const Cards& cards,
                      Rng& rng) {
    const std::string& category = journey.stops.at(journey.legs.size()).category;
    std::vector<const Entry*> pool;
    std::tuple<bool, bool, int, bool> best;
    for (const Entry& entry : words.entries) {
        if (!category.empty() && entry.category != category)
            continue;
        const int letters = countLetters(entry.word);
        const auto card = cards.find(entry.word);
        const std::tuple misfit{category.empty() && !suitsEvil(entry, words),
                                std::ranges::count(journey.legs, entry.word, &Journey::Leg::word) > 0,
                                std::max({0, lengths.shortest - letters, letters - lengths.longest}),
                                card != cards.end() && card->second > 0};
        if (pool.empty() || misfit < best) {
            pool.clear();
            best = misfit;
        }
        if (misfit == best)
            pool.push_back(&entry);
    }
    // A category can go from the library while a Journey waits.
    return pool.empty() ? words.entries.at(rng.below(words.entries.size())) : *pool[rng.below(pool.size())];
}

char32_t keyLitBy(Perk::Light light, const std::u32string& keys) {
    if (light == Perk::Light::Repeated) {
        const auto twin =
            std::ranges::find_if(keys, [&](char32_t key) { return std::ranges::count(keys, key) > 1; });
        return twin == keys.end() ? 0 : *twin;
    }
    return light == Perk::Light::FirstLetter  ? keys.front()
           : light == Perk::Light::LastLetter ? keys.back()
                                              : 0;
}

std::u32string keysGivenBy(const std::vector<Perk>& perks, const Entry& secret, const Alphabet& alphabet,
                           Rng& rng) {
    constexpr std::size_t fewestLeft = 2;
    const std::u32string keys = alphabet.keysOf(secret.word);
    std::set<char32_t> hidden(keys.begin(), keys.end());
    std::vector<char32_t> absent;
    std::ranges::copy_if(alphabet.keys(), std::back_inserter(absent),
                         [&](char32_t key) { return !hidden.contains(key); });
    rng.shuffle(absent);

    std::u32string given;
    for (const Perk& perk : perks) {
        if (const char32_t key = keyLitBy(perk.lights, keys);
            hidden.size() > fewestLeft && hidden.erase(key) > 0)
            given += key;
        for (int swept = 0; swept < perk.sweeps && !absent.empty(); ++swept) {
            given += absent.back();
            absent.pop_back();
        }
    }
    return given;
}

int livesAfterWin(const Journey& journey, const Round& round) {
    return round.lives() +
           std::clamp(journey.fullPurse - round.lives(), 0, journey.prizeFor(featOf(round)).lives);
}

} // namespace

Journey Journey::plan(const JourneyRules& rules, const WordList& words, Rng& rng) {
    Journey journey{words.language, static_cast<std::int64_t>(rng.below(INT32_MAX))};
    const std::vector<Stop> all = shuffledStops(words, rng);
    for (std::size_t stop = 0; stop + 1 < journeyStops; ++stop)
        journey.stops.push_back(all.at(stop % all.size()));
    journey.stops.push_back({"", "😈"});
    journey.lives = journey.fullPurse = rules.lives;
    return journey;
}

int Journey::points() const {
    return std::accumulate(legs.begin(), legs.end(), 0,
                           [](int sum, const Leg& leg) { return sum + leg.points; });
}

int Journey::stopsWon() const {
    return static_cast<int>(std::ranges::count_if(legs, [](const Leg& leg) { return leg.stars > 0; }));
}

std::vector<Perk> Journey::offers(const JourneyRules& rules) const {
    constexpr std::size_t offered = 3;
    if (over() || perks.size() >= legs.size())
        return {};
    std::vector<Perk> open;
    std::ranges::copy_if(rules.perks, std::back_inserter(open), [this](const Perk& perk) {
        return perk.from <= stopsWon() && stopsWon() <= perk.until &&
               std::ranges::count(perks, perk.name, &Perk::name) == 0;
    });
    Rng(static_cast<std::uint64_t>(seed) * journeyStops + legs.size()).shuffle(open);
    open.resize(std::min(open.size(), offered));
    return open;
}

std::vector<Journey::Stop> Journey::paths(const WordList& words) const {
    std::vector<Stop> open{stops.at(legs.size())};
    int wanted = 1;
    for (const Perk& perk : perks)
        wanted = std::max(wanted, perk.paths);
    Rng rng(static_cast<std::uint64_t>(seed) + legs.size());
    for (const Stop& other : shuffledStops(words, rng))
        if (std::ssize(open) < wanted && !open.front().category.empty() &&
            std::ranges::count(stops, other.category, &Stop::category) == 0)
            open.push_back(other);
    return open;
}

Round Journey::nextRound(const JourneyRules& rules, const WordList& words, const Cards& cards,
                         Rng& rng) const {
    const bool villain = stops.at(legs.size()).category.empty();
    Rules played{.name = "journey",
                 .title = "Journey",
                 .kind = villain ? RuleKind::Evil : RuleKind::Standard,
                 .lives = lives,
                 .hints = villain ? Hints::None : Hints::ClueThenLetters};
    Twists& twists = played.twists;
    twists.clueCost = rules.clueCost;
    twists.wellKnownOnly = villain;
    Lengths lengths = rules.stops.at(legs.size());
    for (const Perk& perk : perks) {
        twists.pardons.insert(perk.twists.pardons.begin(), perk.twists.pardons.end());
        twists.clueAfterMisses = std::max(twists.clueAfterMisses, perk.twists.clueAfterMisses);
        twists.guessesDodged = std::max(twists.guessesDodged, perk.twists.guessesDodged);
        lengths = {std::max(lengths.shortest, perk.shortest), std::max(lengths.longest, perk.shortest)};
    }
    const Entry& secret = pickWord(*this, words, lengths, cards, rng);
    // A lit letter would leave the villain next to nowhere to hide.
    std::vector<Perk> working = perks;
    for (Perk& perk : working)
        perk.lights = villain ? Perk::Light::Nothing : perk.lights;
    twists.given = keysGivenBy(working, secret, words.alphabet, rng);
    // The villain's word will change, so a clue or a category would be a lie.
    return {std::move(played), words.alphabet, villain ? Entry{secret.word} : secret};
}

Perk::Prize Journey::prizeFor(const Feat& feat) const {
    Perk::Prize all;
    for (const Perk& perk : perks)
        if (!feat.helped && feat.hiddenPlaces >= perk.prize.fewestHidden &&
            feat.misses <= perk.prize.mostMisses) {
            all.lives += perk.prize.lives;
            all.timesPoints = std::max(all.timesPoints, perk.prize.timesPoints);
        }
    return all;
}

Reward Journey::rewardAt(int stop, const Round& round) const {
    constexpr int pointsForSpareLife = 20;
    Reward reward = rewardFor(featOf(round, WordOrigin::BuiltIn));
    reward.times = prizeFor(featOf(round)).timesPoints;
    reward.forSpareLives = stop == journeyStops ? livesAfterWin(*this, round) * pointsForSpareLife : 0;
    reward.points = reward.points * reward.times + reward.forSpareLives;
    return reward;
}

Journey Journey::after(const Round& ended) const {
    // Only a damaged file has a word to play after the end.
    if (over())
        return *this;
    Journey further = *this;
    Leg& leg = further.legs.emplace_back(Leg{ended.secret().word});
    further.lives = 0;
    if (ended.status() != Status::Won)
        return further;
    const Reward reward = rewardAt(static_cast<int>(further.legs.size()), ended);
    further.lives = livesAfterWin(*this, ended);
    leg.stars = reward.stars;
    leg.points = reward.points;
    leg.livesWon = further.lives - ended.lives();
    return further;
}

std::string Journey::shareText() const {
    std::string text = "Hangman 🗺️ " + std::to_string(stopsWon()) + '/' + std::to_string(journeyStops) +
                       " · " + std::to_string(points()) + (finished() ? " 🏆\n" : "\n");
    for (std::size_t i = 0; i < legs.size(); ++i) {
        text += stops.at(i).icon + (legs[i].stars == 0 ? "✗" : "");
        for (int star = 0; star < legs[i].stars; ++star)
            text += "★";
        text += i + 1 < legs.size() ? " " : "";
    }
    text += perks.empty() ? "" : "\n🎒 ";
    for (const Perk& perk : perks)
        text += perk.icon;
    return text;
}

} // namespace hangman
