#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "views/Calendar.hpp"

namespace hangman::screens {

class DailyScreen final : public Screen {
public:
    explicit DailyScreen(Game& game) : m_game(game) {}
    void show(ScreenContext& context) override;

private:
    void showToday(ScreenContext& context, ui::Rect area);

    Game& m_game;
    views::Calendar m_calendar;
};

} // namespace hangman::screens
