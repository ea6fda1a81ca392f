#include "modes/journey/Journey.hpp"

#include "coach/Lexicon.hpp"

#include <algorithm>
#include <numeric>
#include <span>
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

// Prefers words that are, in order of importance, not met on this Journey, of the right length, and new.
const Entry& pickWord(const Journey& journey, const WordList& words, Lengths lengths, const Cards& cards,
                      Rng& rng) {
    const std::string& category = journey.stops.at(journey.playedStops.size()).category;
    std::vector<const Entry*> pool;
    std::tuple<bool, bool, int, bool> best;
    for (const Entry& entry : words.entries) {
        if (!category.empty() && entry.category != category)
            continue;
        const int letters = countLetters(entry.word);
        const auto card = cards.find(entry.word);
        const std::tuple misfit{
            category.empty() && !suitsDodger(entry, words),
            std::ranges::count(journey.playedStops, entry.word, &Journey::PlayedStop::word) > 0,
            std::max({0, lengths.shortest - letters, letters - lengths.longest}),
            card != cards.end() && card->second > 0};
        if (pool.empty() || misfit < best) {
            pool.clear();
            best = misfit;
        }
        if (misfit == best)
            pool.push_back(&entry);
    }
    // The pool is empty if the category left the library while the Journey was saved.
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

bool isAmong(const Perk& perk, std::span<const Perk> perks) {
    return std::ranges::count(perks, perk.name, &Perk::name) > 0;
}

int livesAfterWin(const Journey& journey, const Round& round) {
    return round.lives() +
           std::clamp(journey.mostLives - round.lives(), 0, journey.prizeFor(performanceOf(round)).lives);
}

} // namespace

Journey Journey::plan(const JourneyRules& rules, const JourneyLevel& level, const WordList& words, Rng& rng) {
    Journey journey{
        .language = words.language, .seed = static_cast<std::int64_t>(rng.below(INT32_MAX)), .level = level};
    const std::vector<Stop> all = shuffledStops(words, rng);
    for (int stop = 1; stop <= journeyStops; ++stop)
        journey.stops.push_back(stop == journeyStops || stop == level.secondDodger
                                    ? Stop{"", "😈"}
                                    : all.at(static_cast<std::size_t>(stop - 1) % all.size()));
    journey.lives = journey.mostLives = rules.livesAt(level);
    return journey;
}

Journey Journey::planDay(const JourneyRules& rules, Date date, const WordList& words) {
    Rng rng(stableHash(isoDate(date)));
    Journey journey = plan(rules, rules.levels.front(), words, rng);
    journey.date = date;
    journey.level.scene = rules.levels.at(rng.below(rules.levels.size())).scene;
    return journey;
}

int Journey::points() const {
    return std::accumulate(playedStops.begin(), playedStops.end(), 0,
                           [](int sum, const PlayedStop& playedStop) { return sum + playedStop.points; });
}

int Journey::stopsWon() const {
    return static_cast<int>(std::ranges::count_if(
        playedStops, [](const PlayedStop& playedStop) { return playedStop.stars > 0; }));
}

// On the Journey of a day, nothing here may depend on what the player chose.
std::vector<Perk> Journey::drawPerks(const JourneyRules& rules, int stopsBehind) const {
    const std::vector<Perk> before =
        stopsBehind > 1 ? drawPerks(rules, stopsBehind - 1) : std::vector<Perk>();
    const auto held =
        std::span(perks).first(date ? 0 : std::min(perks.size(), static_cast<std::size_t>(stopsBehind - 1)));
    std::vector<Perk> open;
    std::ranges::copy_if(rules.perks, std::back_inserter(open), [&](const Perk& perk) {
        const bool changesWords = perk.paths > 1 || perk.shortest > 0;
        return perk.from <= stopsBehind && stopsBehind <= perk.until && !(date && changesWords) &&
               !(level.hidesCategory && perk.paths > 1) && !isAmong(perk, held) && !isAmong(perk, before);
    });
    Rng(static_cast<std::uint64_t>(seed) * journeyStops + static_cast<std::uint64_t>(stopsBehind))
        .shuffle(open);
    open.resize(std::min(open.size(), static_cast<std::size_t>(level.offers)));
    return open;
}

std::vector<Perk> Journey::offers(const JourneyRules& rules) const {
    if (over() || perks.size() >= playedStops.size())
        return {};
    std::vector<Perk> open = drawPerks(rules, stopsWon());
    std::erase_if(open, [this](const Perk& perk) { return isAmong(perk, perks); });
    return open;
}

void Journey::take(const Perk& perk) {
    perks.push_back(perk);
    lives = std::clamp(lives + perk.lives, 1, maxLives);
    mostLives = std::clamp(mostLives + perk.lives, lives, maxLives);
}

std::vector<Journey::Stop> Journey::paths(const WordList& words) const {
    std::vector<Stop> open{stops.at(playedStops.size())};
    int wanted = 1;
    for (const Perk& perk : perks)
        wanted = std::max(wanted, perk.paths);
    Rng rng(static_cast<std::uint64_t>(seed) + playedStops.size());
    for (const Stop& other : shuffledStops(words, rng))
        if (std::ssize(open) < wanted && !open.front().isDodgers() &&
            std::ranges::count(stops, other.category, &Stop::category) == 0)
            open.push_back(other);
    return open;
}

Round Journey::nextRound(const JourneyRules& rules, const WordList& words, const Cards& cards,
                         Rng& rng) const {
    const bool dodger = stops.at(playedStops.size()).isDodgers();
    Rules played{.name = "journey",
                 .title = "Journey",
                 .kind = dodger ? RuleKind::Dodger : RuleKind::Standard,
                 .lives = lives,
                 .hints = dodger ? Hints::None : Hints::ClueThenLetters};
    PerkEffects& perkEffects = played.perkEffects;
    perkEffects.clueCost = rules.clueCost;
    perkEffects.wellKnownOnly = dodger;
    Lengths lengths = rules.stops.at(playedStops.size());
    for (const Perk& perk : perks) {
        perkEffects.freeMisses.insert(perk.perkEffects.freeMisses.begin(), perk.perkEffects.freeMisses.end());
        perkEffects.clueAfterMisses = std::max(perkEffects.clueAfterMisses, perk.perkEffects.clueAfterMisses);
        perkEffects.guessesDodged = std::max(perkEffects.guessesDodged, perk.perkEffects.guessesDodged);
        lengths = {std::max(lengths.shortest, perk.shortest), std::max(lengths.longest, perk.shortest)};
    }
    Rng daily(static_cast<std::uint64_t>(seed) + playedStops.size());
    Entry secret =
        date ? pickWord(*this, words, lengths, {}, daily) : pickWord(*this, words, lengths, cards, rng);
    if (level.hidesCategory)
        secret.category.clear();
    // A revealed letter would leave the Dodger almost no words to switch to.
    std::vector<Perk> working = perks;
    for (Perk& perk : working)
        perk.lights = dodger ? Perk::Light::Nothing : perk.lights;
    perkEffects.given = keysGivenBy(working, secret, words.alphabet, date ? daily : rng);
    // The Dodger's word will change, so a clue or a category would be a lie.
    return {std::move(played), words.alphabet, dodger ? Entry{secret.word} : secret};
}

Perk::Prize Journey::prizeFor(const Performance& performance) const {
    Perk::Prize all;
    for (const Perk& perk : perks)
        if (perk.rewards(performance)) {
            all.lives += perk.prize.lives;
            all.points += perk.prize.points;
            all.timesPoints = std::max(all.timesPoints, perk.prize.timesPoints);
        }
    return all;
}

Reward Journey::rewardAt(int stop, const Round& round) const {
    constexpr int pointsForSpareLife = 20;
    constexpr int pointsForDodger = 300;
    constexpr int fewestPoints = 10;
    const Perk::Prize prize = prizeFor(performanceOf(round));
    Reward reward = rewardFor(performanceOf(round, WordOrigin::BuiltIn));
    reward.forDodger = round.rules().kind == RuleKind::Dodger ? pointsForDodger : 0;
    reward.forPerks = prize.points;
    for (const Perk& perk : perks)
        reward.forPerks -= perk.toll;
    reward.forPerks = std::max(reward.forPerks, fewestPoints - reward.points);
    reward.times = prize.timesPoints;
    reward.forSpareLives = stop == journeyStops ? livesAfterWin(*this, round) * pointsForSpareLife : 0;
    reward.points =
        (reward.points + reward.forDodger + reward.forPerks) * reward.times + reward.forSpareLives;
    return reward;
}

Journey Journey::after(const Round& ended) const {
    // Only a damaged file has a word to play after the end.
    if (over())
        return *this;
    Journey further = *this;
    PlayedStop& playedStop = further.playedStops.emplace_back(PlayedStop{ended.secret().word});
    further.lives = 0;
    if (ended.status() != Status::Won)
        return further;
    const Reward reward = rewardAt(static_cast<int>(further.playedStops.size()), ended);
    further.lives = livesAfterWin(*this, ended);
    playedStop.stars = reward.stars;
    playedStop.points = reward.points;
    playedStop.livesWon = further.lives - ended.lives();
    return further;
}

std::string Journey::shareText() const {
    std::string text = "Hangman 🗺️ " + std::to_string(stopsWon()) + '/' + std::to_string(journeyStops) +
                       " · " + std::to_string(points()) + (finished() ? " 🏆\n" : "\n");
    for (std::size_t i = 0; i < playedStops.size(); ++i) {
        text += stops.at(i).icon + (playedStops[i].stars == 0 ? "✗" : "");
        for (int star = 0; star < playedStops[i].stars; ++star)
            text += "★";
        text += i + 1 < playedStops.size() ? " " : "";
    }
    text += perks.empty() ? "" : "\n🎒 ";
    for (const Perk& perk : perks)
        text += perk.icon;
    return text;
}

} // namespace hangman
