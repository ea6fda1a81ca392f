#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "views/FigureView.hpp"
#include "views/KeyboardView.hpp"

namespace hangman::screens {

// The whole screen of one round of First words. A child needs to read nothing but the letters.
class PictureBoard {
public:
    explicit PictureBoard(Game& game) : m_game(game) {}
    void show(ScreenContext& context);

private:
    void takeKeys(ScreenContext& context);
    void guess(ScreenContext& context, char32_t letter);
    void goOn(ScreenContext& context);
    void showHeader(ScreenContext& context, ui::Rect header);
    void showFigure(ScreenContext& context, ui::Rect area);
    void showPuzzle(ScreenContext& context, ui::Rect area);
    void showKeys(ScreenContext& context, ui::Rect area);

    Game& m_game;
    views::FigureView m_figure;
    views::KeyboardView m_keyboard;
    bool m_wordSaid = false;
    char32_t m_freshKey = 0;
    double m_movedAt = -10;
};

} // namespace hangman::screens
