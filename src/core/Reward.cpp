#include "core/Reward.hpp"

#include "core/Round.hpp"

#include <algorithm>
#include <array>

namespace hangman {

Performance performanceOf(const Round& round, WordOrigin origin) {
    // A spelling test tells the player the word, so hidden places earn nothing.
    const auto hidden = round.rules().kind == RuleKind::Spelling
                            ? 0
                            : std::ranges::count(round.position().pattern, Position::hidden);
    return {round.paidMissCount(), static_cast<int>(hidden), round.helped(),
            origin == WordOrigin::BuiltIn ? difficultyOf(round.secret().word) : Difficulty::Easy};
}

Reward rewardFor(const Performance& performance) {
    constexpr int win = 40;
    constexpr int noMisses = 60;
    constexpr int step = 10;
    // Short words cause more misses, so this bonus makes Hard pay as well as Easy.
    constexpr std::array shortWord{0, 25, 50};
    Reward reward{win, std::max(0, noMisses - step * performance.misses), step * performance.hiddenPlaces,
                  shortWord.at(static_cast<std::size_t>(performance.difficulty)), performance.helped};
    reward.points = (reward.forWinning + reward.forFewMisses + reward.forHiddenPlaces + reward.forShortWord) /
                    (reward.halved ? 2 : 1);
    reward.stars = 1 + (performance.helped ? 0 : 1) + (performance.misses <= 1 ? 1 : 0);
    return reward;
}

} // namespace hangman
