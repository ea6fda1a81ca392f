#pragma once

#include "school/HandInCollector.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "ui/Pager.hpp"

namespace hangman::screens {

// Shows what happened to each file that was handed in, and asks about each unknown name.
class CollectScreen final : public Screen {
public:
    CollectScreen(Roster& roster, const HandInCollector& collector,
                  std::vector<HandInCollector::Outcome> outcomes);

    void show(ScreenContext& context) override;

private:
    void askWho(ScreenContext& context, std::size_t index);

    Roster& m_roster;
    const HandInCollector& m_collector;
    std::vector<HandInCollector::Outcome> m_outcomes;
    ui::Pager m_pager;
};

} // namespace hangman::screens
