#pragma once

#include "game/Game.hpp"
#include "screens/shell/FileDialog.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "setup/GameData.hpp"

namespace hangman::screens {

// Makes a screen, and hands it the parts of the game that it uses.
std::unique_ptr<Screen> screenFor(Destination destination, Game& game, GameData& data);

} // namespace hangman::screens
