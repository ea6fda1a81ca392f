#include "screens/school/ClassesPanel.hpp"

#include "core/Text.hpp"
#include "screens/school/Handouts.hpp"
#include "screens/shell/Prompts.hpp"
#include "ui/Widgets.hpp"

namespace hangman::screens {

using namespace ui;

void ClassesPanel::show(ScreenContext& context, Rect area) {
    Ui& ui = context.ui;
    if (m_readAt.changedTo(context.navigator.changeCount())) {
        m_shown = m_classes.all();
        m_pinSet = context.teacher.pin.isSet();
    }
    const auto leadTo = [&](Place place) { return [&context, place] { goAsTeacher(context, place); }; };
    const auto [tiles, buttons] = columnOf(area, space::normal, fill(), tall::control);
    const std::size_t count = m_shown.size() + 1;
    const Pager::Grid grid =
        Pager::Grid{tall::tile + tall::button, 1, space::normal}.fitting(tiles, 2 * tall::tile, count);
    for (const Pager::Item& item : m_pager.show(
             ui, count, tiles.limited(toFloat(grid.columns) * measure::side, grid.heightFor(count)), grid)) {
        if (item.index == m_shown.size()) {
            if (showTile(ui,
                         {{"new-class"},
                          "📋",
                          tr("New class"),
                          tr("Paste or open a register"),
                          m_shown.empty() ? Ink::Accent : Ink::Muted},
                         item.rect))
                goAsTeacher(context, Place::NewClass);
            continue;
        }
        const SchoolClass& one = m_shown[item.index];
        const Phrase week =
            one.assignments.empty() ? tr("No list is set yet") : describeWork(one.assignments.back());
        if (showTile(ui, {{"class", item.index}, "🏫", verbatim(text::shortened(one.name, 30)), week},
                     item.rect))
            context.navigator.goTo(GridOfClass{one.id});
    }
    showButtons(ui, buttons.limited(measure::dialog, buttons.h),
                {{{"pin"},
                  m_pinSet ? tr("Teacher’s PIN: on") : tr("Teacher’s PIN: off"),
                  [&] { askAboutPin(context); }},
                 {{"housekeeping"}, tr("Back up and share"), leadTo(Place::Housekeeping)},
                 {{"bin"}, tr("Bin"), leadTo(Place::Bin)}});
}

} // namespace hangman::screens
