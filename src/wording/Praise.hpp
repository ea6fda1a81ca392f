#pragma once

#include "core/Phrase.hpp"
#include "core/Reward.hpp"
#include "core/Round.hpp"

// These are the messages about points that the window and the terminal share.
namespace hangman {

// Says what was special about a win.
Phrase praiseFor(const Round& won);
// Returns a line for each part of the reward, such as "Accuracy 50".
Phrase describeSum(const Reward& reward);
enum class Stakes { Points, LivesOnly };
// Says what the next hint would cost. The phrase is empty if no hint is available.
Phrase describeHintPrice(const Round& round, Stakes stakes);
// The phrase is empty if `days` is 0.
Phrase describeDailyStreak(int days);

} // namespace hangman
