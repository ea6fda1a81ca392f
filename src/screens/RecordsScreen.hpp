#pragma once

#include "play/Insights.hpp"
#include "screens/Calendar.hpp"

namespace hangman::screens {

class RecordsScreen final : public Screen {
public:
    void show(Stage& stage) override;

private:
    enum class Tab { Overview, Tables, Words, Dailies };

    void showActions(Stage& stage, Rect slot);
    void showOverview(Stage& stage, Rect area) const;
    void showTables(Stage& stage, Rect area);
    void showWords(Stage& stage, Rect area);

    std::optional<Insights> m_insights;
    Tab m_tab = Tab::Overview;
    Pager m_pager;
    Calendar m_calendar;
};

} // namespace hangman::screens
