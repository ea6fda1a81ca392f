#pragma once

#include "screens/Stage.hpp"

// The controls for what to play, which the round and the home screen share.
namespace hangman::screens {

// Applies a choice. If it has no word at its difficulty, it says so and offers the nearest.
void chooseOrOffer(Stage& stage, const Choice& wanted);
void showDifficulty(Stage& stage, Rect rect);
void showRulesChoice(Stage& stage, Rect rect);
void showCategoryChoice(Stage& stage, Rect rect);
// A language's built-in words, or one of the user's lists.
void showWordsChoice(Stage& stage, Rect rect);

} // namespace hangman::screens
