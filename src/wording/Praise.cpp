#include "wording/Praise.hpp"

namespace hangman {

Phrase praiseFor(const Round& won) {
    constexpr int boldSolve = 3;
    const Performance performance = performanceOf(won);
    if (won.rules().kind == RuleKind::Spelling)
        return tr("You got it!");
    if (performance.misses == 0 && !performance.helped)
        return tr("No mistakes!");
    if (won.lives() == 1 && won.livesLost() > 0)
        return tr("On your last life!");
    if (performance.hiddenPlaces >= boldSolve && !performance.helped)
        return trn("Solved with {count} letter hidden!", "Solved with {count} letters hidden!",
                   performance.hiddenPlaces);
    return performance.misses == 1 && !performance.helped ? tr("Only one miss!") : tr("You got it!");
}

Phrase describeSum(const Reward& reward) {
    const auto part = [](Phrase name, int points) {
        name.arguments.emplace_back("points", points);
        return points == 0 ? Phrase() : name;
    };
    return joined(
        {part(tr("Win {points}"), reward.forWinning), part(tr("Accuracy {points}"), reward.forFewMisses),
         part(tr("Hidden letters {points}"), reward.forHiddenPlaces),
         part(tr("Short word {points}"), reward.forShortWord),
         reward.halved ? tr("Hint: half points") : Phrase(),
         part(tr("The Dodger {points}"), reward.forDodger), part(tr("Perks {points}"), reward.forPerks),
         reward.times > 1 ? tr("Perk × {times}", {{"times", reward.times}}) : Phrase(),
         part(tr("Lives left {points}"), reward.forSpareLives)},
        "\n");
}

Phrase describeDailyStreak(int days) {
    return days == 0 ? Phrase() : trn("{count}-day streak", "{count}-day streak", days);
}

Phrase describeHintPrice(const Round& round, Stakes stakes) {
    if (round.judge(TakeHint{}) == Outcome::NoHints)
        return {};
    const int lives = round.clueIsNextHint() ? round.rules().perkEffects.clueCost : 1;
    const bool halves = stakes == Stakes::Points && !round.helped();
    if (lives == 0)
        return halves ? tr("½ the points") : trIn("price", "free");
    return !halves ? trn("costs {count} life", "costs {count} lives", lives)
                   : trn("{count} life, ½ points", "{count} lives, ½ points", lives);
}

} // namespace hangman
