#pragma once

#include "game/Game.hpp"
#include "players/Insights.hpp"
#include "screens/shell/Dialogs.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "views/Calendar.hpp"

namespace hangman::screens {

class RecordsScreen final : public Screen {
public:
    RecordsScreen(Game& game, const std::vector<Rules>& ruleSets, const std::vector<SharedList>& lists);
    void show(ScreenContext& context) override;

private:
    enum class Tab { Overview, Tables, Words, Dailies };

    void inPrivate(ScreenContext& context, const Callback& callback);
    void exportHistory(ScreenContext& context);
    void askToReset(ScreenContext& context);
    void showOverview(ui::Ui& ui, ui::Rect area) const;
    void showTables(ui::Ui& ui, ui::Rect area);
    void showWords(ui::Ui& ui, ui::Rect area);
    void showDailies(ScreenContext& context, ui::Rect area);

    Game& m_game;
    std::vector<std::vector<Phrase>> m_table;
    Insights m_insights;
    Tab m_tab = Tab::Overview;
    ui::Pager m_pager;
    views::Calendar m_calendar;
};

} // namespace hangman::screens
