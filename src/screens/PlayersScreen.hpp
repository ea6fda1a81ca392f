#pragma once

#include "screens/Stage.hpp"

namespace hangman::screens {

class PlayersScreen final : public Screen {
public:
    void show(Stage& stage) override;

private:
    void showPlayer(Stage& stage, const Player& player, const Pager::Item& item);

    std::vector<Player> m_players;
    bool m_stale = true;
    Pager m_pager;
};

} // namespace hangman::screens
