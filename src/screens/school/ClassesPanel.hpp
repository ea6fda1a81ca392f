#pragma once

#include "school/Classes.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "ui/Pager.hpp"

namespace hangman::screens {

// Shows a tile for each class, and controls for a new class, the PIN, backups and the bin.
class ClassesPanel {
public:
    explicit ClassesPanel(Classes& classes) : m_classes(classes) {}

    void show(ScreenContext& context, ui::Rect area);

private:
    Classes& m_classes;
    std::vector<SchoolClass> m_shown;
    bool m_pinSet = false;
    LastSeen<std::size_t> m_readAt;
    ui::Pager m_pager;
};

} // namespace hangman::screens
