#pragma once

#include "core/Phrase.hpp"
#include "core/Reward.hpp"
#include "core/Round.hpp"

// What both programs say about points.
namespace hangman {

// What was special about a win.
Phrase praiseFor(const Round& won);
// "Win 40 · Accuracy 50 · Hidden letters 40"
Phrase describeSum(const Reward& reward);
enum class Stakes { Points, LivesOnly };
// What the next hint would cost; empty if there is none to take.
Phrase describeHintPrice(const Round& round, Stakes stakes);
// Empty for no days.
Phrase describeDailyStreak(int days);

} // namespace hangman
