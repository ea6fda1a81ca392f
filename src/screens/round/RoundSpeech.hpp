#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"

#include <string>
#include <vector>

// These decide what is heard of a round.
namespace hangman::screens {

std::string languageOfRound(const Game& game);
// Returns the round's topic, after the name of its language if that is not the menus'.
Phrase topicOfRound(ScreenContext& context, Game& game);
// A learner gets the picture's name in the language of the menus. Anyone else gets the word's own clue.
Utterance clueOfRound(ScreenContext& context, Game& game);
// Returns whether a voice can say this, and so whether to show a speaker button.
bool canSay(ScreenContext& context, const std::vector<Utterance>& speech);
void showSpeaker(ScreenContext& context, ui::Rect rect, const Phrase& label,
                 const std::vector<Utterance>& speech);

// Describes the pattern and the lives in a form that can be spoken.
Phrase spellOutBoard(const Round& round);
ui::Cue cueFor(const Round& round, Outcome outcome);
// Call when a round has just ended.
void sayTheWord(ScreenContext& context, const Game& game);
// Repeats the screen's spoken text, and adds the missed letters and the clue.
void sayRoundAgain(ScreenContext& context, Game& game);

} // namespace hangman::screens
