#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

// This card replaces the keys once a round is over.
class ResultCard {
public:
    ResultCard(Game& game, double endedAt) : m_game(game), m_endedAt(endedAt) {}

    // `par` is null unless the word has one.
    void show(ScreenContext& context, ui::Rect rect, const int* par, const std::function<void()>& goOn);

private:
    void showVerdict(ScreenContext& context, ui::Rect area, const int* par);
    void showPoints(ScreenContext& context, ui::Rect rect);
    void showProgress(ScreenContext& context, ui::Rect rect);
    void showNewRank(ScreenContext& context, ui::Rect rect, const Rank& rank);
    void showStars(ui::Ui& ui, ui::Rect rect, int stars);
    void showActions(ScreenContext& context, ui::Rect rect, const std::function<void()>& goOn);

    Game& m_game;
    double m_endedAt;
    int m_starsLanded = 0;
    bool m_rankAnnounced = false;
};

} // namespace hangman::screens
