#pragma once

#include "core/LastSeen.hpp"
#include "school/Classes.hpp"
#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

// Tells a screen when to read its class again, which another computer may change at any time.
class DiskWatch {
public:
    bool isStale(ScreenContext& context, const Classes& classes, const SchoolClass& shown) {
        constexpr double pollSeconds = 1.5;
        ui::Ui& ui = context.ui;
        if (!ui.live())
            return false;
        const bool cameBack = m_screenChanges.changedTo(context.navigator.changeCount());
        const bool due = cameBack || ui.time() >= m_nextLook;
        m_nextLook = due ? ui.time() + pollSeconds : m_nextLook;
        ui.wakeIn(m_nextLook - ui.time());
        return (due && m_stamp.changedTo(classes.stampOf(shown))) || cameBack;
    }

private:
    LastSeen<std::size_t> m_screenChanges;
    LastSeen<std::string> m_stamp;
    double m_nextLook = 0;
};

} // namespace hangman::screens
