#pragma once

#include "screens/shell/Dialogs.hpp"

namespace hangman::screens {

// Does it at once if there is no PIN, or if that has just been given.
void asTeacher(ScreenContext& context, const Callback& callback);
// To set it, change it or turn it off.
void askAboutPin(ScreenContext& context);

// In these two, an unfit word is refused unless a teacher allows it.
// `take` may throw Error, which the prompt then shows.
void askForName(ScreenContext& context, Phrase title, const std::string& initial, const TakeText& take);
// A word and its clue, which the guesser may be watching.
void askForSecret(ScreenContext& context, Phrase title,
                  const std::function<void(ScreenContext&, const Entry&)>& take);

} // namespace hangman::screens
