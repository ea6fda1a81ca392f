#pragma once

#include "game/Game.hpp"
#include "game/PlayerAdmin.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "ui/Pager.hpp"

namespace hangman::screens {

class PlayersScreen final : public Screen {
public:
    // If `then` is given, the screen asks for a named player and then calls it.
    PlayersScreen(Game& game, Roster& roster, PlayerAdmin admin,
                  std::function<void(ScreenContext&)> then = {})
        : m_game(game), m_roster(roster), m_admin(admin), m_then(std::move(then)) {
        load();
    }
    void show(ScreenContext& context) override;

private:
    struct Card {
        Player player; // A player with no id is a guest who has not played yet.
        Tally tally;   // A pupil's is never shown.
    };

    void load();
    void switchTo(ScreenContext& context, const Player& player);
    void showNewPlayer(ScreenContext& context, ui::Rect rect);
    void showPlayer(ScreenContext& context, const Card& shown, const ui::Pager::Item& item);
    void askForPicture(ScreenContext& context, const Player& player);
    void askToRename(ScreenContext& context, const Player& player);
    void askToDelete(ScreenContext& context, const Player& player);

    Game& m_game;
    Roster& m_roster;
    PlayerAdmin m_admin;
    std::function<void(ScreenContext&)> m_then;
    std::vector<Card> m_cards;
    ui::Pager m_pager;
};

} // namespace hangman::screens
