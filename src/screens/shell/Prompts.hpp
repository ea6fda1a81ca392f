#pragma once

#include "players/Roster.hpp"
#include "screens/shell/Dialogs.hpp"

namespace hangman::screens {

// Asks for the teacher's PIN and then calls back. It does not ask if no PIN is set or it was just entered.
void asTeacher(ScreenContext& context, const Callback& callback);
void goAsTeacher(ScreenContext& context, const Destination& destination);
// Lets the teacher set the PIN, change it or turn it off.
void askAboutPin(ScreenContext& context);
void askForNewPin(ScreenContext& context, const Callback& then = {});
// A change that affects other players needs the PIN.
void changeSettings(ScreenContext& context, const Settings& settings, const Callback& then = {});
// A pupil is asked whether the name is theirs. Any other player is not.
void confirmName(ScreenContext& context, const Player& player, const Callback& then);

// These two refuse a word that is unfit for school, unless a teacher allows it.
// `take` may throw Error, which the prompt then shows.
void askForName(ScreenContext& context, Phrase title, const std::string& initial, const TakeText& take);
// Asks for a word and its clue, assuming that the guesser may be watching.
void askForSecret(ScreenContext& context, Phrase title,
                  const std::function<void(ScreenContext&, const Entry&)>& take);

} // namespace hangman::screens
