#include "screens/school/GroupsScreen.hpp"

#include "core/Text.hpp"
#include "screens/shell/Dialogs.hpp"
#include "screens/shell/Page.hpp"
#include "ui/Marks.hpp"

namespace hangman::screens {

using namespace ui;

void GroupsScreen::change(const std::function<void(SchoolClass&)>& edit) {
    m_class = m_classes.change(m_class.id, edit);
    m_pupils = m_classes.pupilsOf(m_class);
    if (std::ranges::count(m_class.groups, m_group) == 0)
        m_group = m_class.groups.empty() ? "" : m_class.groups.front();
}

void GroupsScreen::askForGroup(ScreenContext& context) {
    askForText(context, {.title = tr("Name the group"), .extraKeys = digitKeys},
               [this](ScreenContext&, const std::string& typed) {
                   change(
                       [&](SchoolClass& changed) { m_group = changed.addGroup(text::capitalised(typed)); });
               });
}

void GroupsScreen::removeGroup() {
    change([this](SchoolClass& changed) {
        std::erase(changed.groups, m_group);
        for (SchoolClass::Pupil& pupil : changed.pupils)
            if (pupil.group == m_group)
                pupil.group.clear();
    });
}

void GroupsScreen::show(ScreenContext& context) {
    const auto askToRemove = [&] {
        askWhether(context, tr("Delete {name}?", {{"name", m_group}}),
                   joined({tr("Its pupils stay in the class, with their marks."),
                           tr("The work set for this group ends.")}),
                   {{tr("Delete"), [this](ScreenContext&) { removeGroup(); }}});
    };
    const Rect body =
        showPage(context, {tr("Groups"),
                           m_group.empty() ? Phrase() : tr("Choose a group, then click its pupils"),
                           {{{"delete"}, m_group.empty() ? Phrase() : tr("Delete"), askToRemove, Face::Soft},
                            {{"new"}, tr("New group"), [&] { askForGroup(context); }, Face::Primary}}});
    if (m_group.empty()) {
        showEmptyState(context, body, tr("No groups yet"), tr("Each group can have its own words."));
        return;
    }
    const auto [groups, pupils] = splitBody(context.ui, body, 0.18F, 0.24F);
    showGroups(context.ui, groups);
    showPupils(context.ui, showCard(context.ui, pupils));
}

void GroupsScreen::showGroups(Ui& ui, Rect area) {
    const Pager::Grid grid{ui.upright() ? tall::control : tall::header, ui.upright() ? 3U : 1U, space::snug};
    for (const Pager::Item& item : m_groupsPager.show(ui, m_class.groups.size(), area, grid)) {
        const std::string& group = m_class.groups[item.index];
        const Pressable control = pressable(ui, {"group", item.index}, verbatim(group), item.rect,
                                            group == m_group ? Face::Selected : Face::Soft);
        const auto members = std::ranges::count(m_class.pupils, group, &SchoolClass::Pupil::group);
        showParagraphs(ui, item.rect.inset(space::normal, pen::thin),
                       {{verbatim(group), role::body.bold().left().elided().in(control.ink)},
                        {ui.upright() ? Phrase() : trn("{count} pupil", "{count} pupils", members),
                         role::caption.left().elided().in(control.ink)}},
                       0);
        m_group = control.pressed ? group : m_group;
    }
}

void GroupsScreen::showPupils(Ui& ui, Rect area) {
    std::string clicked;
    const Pager::Grid grid =
        Pager::Grid{tall::header, 1, space::snug}.fitting(area, tall::tile + tall::button, 5);
    for (const Pager::Item& item : m_pager.show(ui, m_pupils.size(), area, grid)) {
        const Player& pupil = m_pupils[item.index];
        const std::string& group = m_class.pupil(pupil.id)->group;
        const Pressable control = pressable(ui, {"pupil", item.index}, pupil.shownName(), item.rect,
                                            group == m_group ? Face::Selected : Face::Soft);
        ui.detail(verbatim(group));
        const auto [face, name] =
            rowOf(item.rect.inset(space::snug, pen::thin), space::snug, tall::line, fill());
        ui.picture(pupil.picture(), face);
        showParagraphs(ui, name,
                       {{pupil.shownName(), role::note.bold().left().elided().in(control.ink)},
                        {verbatim(group), role::caption.left().elided().in(control.ink)}},
                       0);
        clicked = control.pressed ? pupil.id : clicked;
    }
    if (!clicked.empty())
        change([&](SchoolClass& changed) {
            for (SchoolClass::Pupil& pupil : changed.pupils)
                if (pupil.playerId == clicked)
                    pupil.group = pupil.group == m_group ? "" : changed.addGroup(m_group);
        });
}

} // namespace hangman::screens
