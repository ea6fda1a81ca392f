#pragma once

#include "school/Classes.hpp"
#include "screens/shell/Screen.hpp"
#include "ui/Pager.hpp"

namespace hangman::screens {

// Sorts a class's pupils into groups.
class GroupsScreen final : public Screen {
public:
    GroupsScreen(Classes& classes, SchoolClass schoolClass)
        : m_classes(classes), m_class(std::move(schoolClass)), m_pupils(classes.pupilsOf(m_class)),
          m_group(m_class.groups.empty() ? "" : m_class.groups.front()) {}

    void show(ScreenContext& context) override;

private:
    void change(const std::function<void(SchoolClass&)>& edit);
    void askForGroup(ScreenContext& context);
    void removeGroup();
    void showGroups(ui::Ui& ui, ui::Rect area);
    void showPupils(ui::Ui& ui, ui::Rect area);

    Classes& m_classes;
    SchoolClass m_class;
    std::vector<Player> m_pupils;
    std::string m_group; // A click puts a pupil in this one.
    ui::Pager m_groupsPager{ui::Pager::Rank::Second};
    ui::Pager m_pager;
};

} // namespace hangman::screens
