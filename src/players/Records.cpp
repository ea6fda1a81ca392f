#include "players/Records.hpp"

#include "core/LanguageTag.hpp"

#include <algorithm>

namespace hangman {

std::string marksOf(const Round& round) {
    std::string marks;
    for (const Turn& turn : round.turns()) {
        if (std::holds_alternative<TakeHint>(turn.move))
            marks += '?';
        else if (turn.freeMiss)
            marks += 'f';
        else if (turn.outcome != Outcome::GaveUp)
            marks += turn.outcome == Outcome::Hit || turn.outcome == Outcome::RightWord ? 'h' : 'm';
    }
    return marks;
}

Performance Result::performance() const {
    return {static_cast<int>(std::ranges::count(marks, 'm')), hiddenPlaces,
            marks.find('?') != std::string::npos};
}

Reward Result::reward() const {
    Reward earned = won ? rewardFor(performance()) : Reward{};
    earned.points = points.value_or(earned.points);
    return earned;
}

std::string shareLine(std::string_view occasion, bool won, std::string_view marks) {
    std::string line = "Hangman " + std::string(occasion) + ' ';
    for (const char mark : marks)
        line += mark == 'h' ? "🟩" : mark == 'm' ? "⬛" : "🟨";
    return line + (won ? " ✓" : " ✗");
}

void Tally::add(const Result& result) {
    ++(result.won ? wins : losses);
    if (result.maySetRecord() && (!fewestGuesses || result.guesses < *fewestGuesses))
        fewestGuesses = result.guesses;
}

std::optional<double> Tally::ratio() const {
    return losses == 0 ? std::nullopt : std::optional(static_cast<double>(wins) / losses);
}

// With no losses the ratio is shown as if there were one, so that the first loss does not change its form.
Phrase Tally::ratioText() const {
    return played() == 0 ? verbatim("–") : decimal(ratio().value_or(wins));
}

Phrase Tally::fewestText() const {
    return fewestGuesses ? number(*fewestGuesses) : verbatim("–");
}

std::vector<Stat> statsOf(const Tally& tally) {
    return {{tr("Wins"), number(tally.wins)},
            {tr("Losses"), number(tally.losses)},
            {tr("Win/loss"), tally.ratioText()},
            {tr("Fewest guesses"), tally.fewestText()}};
}

Tally tallyAt(const std::map<std::string, Tally>& tallies, const std::string& key) {
    const auto found = tallies.find(key);
    return found == tallies.end() ? Tally{} : found->second;
}

bool fillsAlbum(const WordSource& source) {
    return source.builtIn() || source.forBeginners();
}

void Winnings::add(const Result& result) {
    const Reward reward = result.reward();
    points += reward.points;
    stars += reward.stars;
    // The Dodger has no fixed word until the end, so a loss to it leaves no word for a rematch.
    if (fillsAlbum(result.source) && !result.language.empty() && (result.won || !result.againstDodger)) {
        int& best = cardsByLanguage[baseLanguage(result.language)][result.word];
        if (best == 0 && result.won)
            newestCard = result.word;
        best = std::max(best, reward.stars);
        if (best == 0) {
            if (latestMisses.date != result.ended.date)
                latestMisses = {result.ended.date};
            latestMisses.words.emplace(baseLanguage(result.language), result.word);
        }
    }
    if (result.journey)
        journeys.add(*result.journey, reward.stars);
    if (result.source.forBeginners())
        beginner.add(result.word, result.won);
}

bool Winnings::rematchIsOpen(const std::string& language, const std::string& word, Date today) const {
    return latestMisses.date != today || !latestMisses.words.contains({baseLanguage(language), word});
}

Cards Winnings::cardsIn(const WordList& words) const {
    const auto found = cardsByLanguage.find(baseLanguage(words.language));
    Cards cards = found == cardsByLanguage.end() ? Cards() : found->second;
    for (const auto& [word, otherName] : words.otherNames)
        if (const auto other = cards.extract(otherName))
            cards[word] = std::max(cards[word], other.mapped());
    return cards;
}

void Records::add(const Result& result) {
    ++rounds;
    // Two copies of the game may each finish the same day's word; the first is the one that counts.
    if (result.daily &&
        !dailies.try_emplace(*result.daily, DailyResult{result.won, result.onTheDay, result.marks}).second)
        return;
    winnings.add(result);
    noteForTrickyWords(tricky, result);
    if (result.journey)
        return;
    byRules[result.rules].add(result);
    if (result.againstDodger)
        return;
    overall.add(result);
    byDifficulty[difficultyNames.of(difficultyOf(result.word))].add(result);
    (result.source.builtIn() ? builtIn : byList[result.source.stored()]).add(result);
    streak = result.won ? streak + 1 : 0;
    bestStreak = std::max(bestStreak, streak);
}

bool Records::isBeatenBy(const Result& result) const {
    const auto fewest =
        (result.againstDodger ? tallyAt(byRules, result.rules) : tallyFor(result.source)).fewestGuesses;
    return result.maySetRecord() && (!fewest || result.guesses < *fewest);
}

Tally Records::tallyFor(const WordSource& source) const {
    return {overall.wins, overall.losses,
            (source.builtIn() ? builtIn : tallyAt(byList, source.stored())).fewestGuesses};
}

int Records::dailyStreak(Date today) const {
    constexpr std::chrono::days oneDay(1);
    const auto onItsDay = [this](Date date) {
        const auto found = dailies.find(date);
        return found != dailies.end() && found->second.onTheDay ? &found->second : nullptr;
    };
    // The run may go on past today, if the clock was set back. Days beyond a gap are not part of it.
    Date latest = today - oneDay;
    while (onItsDay(latest + oneDay) != nullptr)
        latest += oneDay;
    int days = 0;
    for (; onItsDay(latest) != nullptr && onItsDay(latest)->won; latest -= oneDay)
        ++days;
    return days;
}

} // namespace hangman
