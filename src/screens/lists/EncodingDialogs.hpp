#pragma once

#include "game/Game.hpp"
#include "screens/shell/Dialogs.hpp"

// Nobody knows their file's encoding by name, so these show the words that each would give.
namespace hangman::screens {

using TakeEncoding = std::function<void(ScreenContext&, const std::string& encoding)>;

void askWhichEncoding(ScreenContext& context, std::string_view bytes, const std::string& current,
                      const TakeEncoding& take);
// Asks whether a guessed encoding is right. If nothing was guessed, it calls back at once with an empty name.
void confirmEncoding(ScreenContext& context, const std::string& bytes, const std::string& guess,
                     const TakeEncoding& take);
// The same for a list that the game was started with. Another encoding deals another round.
void confirmEncodingOfPlayedFile(ScreenContext& context, Game& game, WordLists& wordLists);

} // namespace hangman::screens
