#pragma once

#include "screens/Calendar.hpp"

namespace hangman::screens {

class DailyScreen final : public Screen {
public:
    void show(Stage& stage) override;

private:
    Calendar m_calendar;
};

} // namespace hangman::screens
