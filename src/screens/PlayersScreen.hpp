#pragma once

#include "screens/Stage.hpp"

namespace hangman::screens {

class PlayersScreen final : public Screen {
public:
    void show(Stage& stage) override;

private:
    struct Card {
        Player player; // with no id, a guest who has yet to play
        Tally tally;
    };

    void load(Stage& stage);
    void showCard(Stage& stage, const Card& shown, const Pager::Item& item);

    std::vector<Card> m_cards;
    bool m_stale = true;
    Pager m_pager;
};

} // namespace hangman::screens
