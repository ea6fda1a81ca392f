#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"

#include <string>
#include <vector>

// What the voice says of a round.
namespace hangman::screens {

std::string languageOfRound(const Game& game);
// For a learner, the picture's name in the language of the menus; or else the word's own clue.
Utterance clueOfRound(ScreenContext& context, Game& game);
// Whether there is a voice to make a speaker button worth showing.
bool canSay(ScreenContext& context, const std::vector<Utterance>& speech);
void showSpeaker(ScreenContext& context, ui::Rect rect, const Phrase& label,
                 const std::vector<Utterance>& speech);

// The pattern and the lives, for a listener.
Phrase spellOutBoard(const Round& round);
// For a round that has just ended.
void sayTheWord(ScreenContext& context, const Game& game);
// The screen's gist once more, with the letters that missed and the clue.
void sayRoundAgain(ScreenContext& context, Game& game);

} // namespace hangman::screens
