#include "game/PlayerAdmin.hpp"

#include "core/Error.hpp"

namespace hangman {

void PlayerAdmin::switchTo(const Player& player) {
    m_roster.makeCurrent(player);
    m_game.open(player);
}

void PlayerAdmin::playAs(const Player& player) {
    if (player.id == m_game.player().id)
        return;
    switchTo(player);
    m_game.start();
}

void PlayerAdmin::rename(const Player& player, std::string_view name) {
    const Player renamed = m_roster.rename(player, name);
    Profile& playing = m_game.profile();
    if (renamed.id != playing.player.id)
        return;
    playing.player = renamed;
    playing.recordKeeper.setPlayerName(renamed.name);
    m_roster.makeCurrent(renamed);
    m_settings.followPlayer(playing.folder);
}

void PlayerAdmin::setPicture(const Player& player, const std::string& picture) {
    const Player changed = m_roster.change(player, [&](Player& one) { one.chosenPicture = picture; });
    if (changed.id == m_game.player().id)
        m_game.profile().player = changed;
}

void PlayerAdmin::remove(const Player& player) {
    if (player.id != m_game.player().id) {
        m_roster.remove(player);
        return;
    }
    // Windows cannot move a folder while a file in it is open.
    const Player leaving = m_game.player();
    m_game.close();
    try {
        m_roster.remove(leaving);
    } catch (const FileError&) {
        m_game.open(leaving);
        m_game.start();
        throw;
    }
    switchTo(m_roster.named(""));
    m_game.start();
}

} // namespace hangman
