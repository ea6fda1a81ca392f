#pragma once

#include "game/Game.hpp"
#include "screens/shell/Dialogs.hpp"

// Few people know their file's encoding, so these dialogs show the words that each encoding gives.
namespace hangman::screens {

using TakeEncoding = std::function<void(ScreenContext&, const std::string& encoding)>;

void askWhichEncoding(ScreenContext& context, std::string_view bytes, const std::string& current,
                      const TakeEncoding& take);
// Asks whether a guessed encoding is right. If nothing was guessed, it calls back at once with an empty name.
void confirmEncoding(ScreenContext& context, const std::string& bytes, const std::string& guess,
                     const TakeEncoding& take);
// Asks the same about a list that the game was started with. Changing the encoding deals a new round.
void confirmEncodingOfPlayedFile(ScreenContext& context, Game& game, WordLists& wordLists);

} // namespace hangman::screens
