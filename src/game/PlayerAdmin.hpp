#pragma once

#include "game/Game.hpp"

namespace hangman {

// Changes players, and keeps the game in step if the change affects the current player.
class PlayerAdmin {
public:
    PlayerAdmin(Game& game, Roster& roster, SettingsFile& settings)
        : m_game(game), m_roster(roster), m_settings(settings) {}

    // There is no round until Game::start().
    void switchTo(const Player& player);
    // Switches player and starts a round. If they are already playing, their round is kept.
    void playAs(const Player& player);
    void rename(const Player& player, std::string_view name);
    void setPicture(const Player& player, const std::string& picture);
    // If they were playing, the guest takes over. Throws FileError.
    void remove(const Player& player);

private:
    Game& m_game;
    Roster& m_roster;
    SettingsFile& m_settings;
};

} // namespace hangman
