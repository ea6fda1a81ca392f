#pragma once

#include "game/Game.hpp"
#include "screens/shell/Dialogs.hpp"

// Several screens share these ways of starting a game and of passing on its result.
namespace hangman::screens {

// These three switch to the round screen.
void play(ScreenContext& context, Game& game, const ModeEntry& modeEntry,
          Game::IfHalfPlayed earlier = Game::IfHalfPlayed::CarryOn);
void playOrdinaryRound(ScreenContext& context, Game& game);
void carryOn(ScreenContext& context, Game& game, const DealFilter& earlier);
// Starts a game. If one like it is unfinished, the player chooses whether to resume that instead.
void startOrCarryOn(ScreenContext& context, Game& game, const DealFilter& earlier, const Callback& start);
void startOrCarryOn(ScreenContext& context, Game& game, const ModeEntry& modeEntry);

void copyResult(ScreenContext& context, const std::string& shareLine);

} // namespace hangman::screens
