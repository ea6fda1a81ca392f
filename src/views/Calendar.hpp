#pragma once

#include "players/Records.hpp"
#include "ui/Pager.hpp"

namespace hangman::views {

// Shows a month of daily words.
class Calendar {
public:
    // Returns the day that was chosen in this frame.
    std::optional<Date> show(ui::Ui& ui, ui::Rect area, const Records& records, Date today);

private:
    int m_monthsBack = 0;
    ui::PageTurner m_turner;
};

} // namespace hangman::views
