#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "setup/GameData.hpp"
#include "setup/Options.hpp"

namespace hangman::screens {

// Makes a screen, and hands it the parts of the game that it uses.
std::unique_ptr<Screen> screenFor(Destination destination, Game& game, GameData& data);

// Where the game opens, if that is not the round.
std::optional<Destination> firstDestination(const Options& options, Game& game, GameData& data);

} // namespace hangman::screens
