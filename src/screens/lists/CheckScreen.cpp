#include "screens/lists/CheckScreen.hpp"

#include "core/Text.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "ui/Marks.hpp"

namespace hangman::screens {

using namespace ui;

void CheckScreen::followPicks() {
    m_entries = m_picker->entries();
    m_view.wrapAgain();
}

void CheckScreen::finish(ScreenContext& context) {
    context.navigator.close();
    m_editor.take(m_picker->canUndo() ? std::optional(m_entries) : std::nullopt);
}

void CheckScreen::showOptions(ScreenContext& context) {
    Menu menu;
    m_editor.offerOptions(menu);
    menu.add({tr("Edit the text")}, [this](ScreenContext& later) { finish(later); });
    menu.open(context, tr("More options"));
}

void CheckScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    m_editor.reread();
    if (m_readings.changedTo(m_preview.readings())) {
        m_picker.emplace(m_preview.reading());
        followPicks();
    }
    const auto undo = [&] {
        m_picker->undo();
        followPicks();
    };
    const Rect body =
        showPage(context, {tr("Are these the right words?"),
                           tr("The highlighted words will be played. Click a word to add or remove it."),
                           {{{"undo"},
                             tr("Undo"),
                             undo,
                             m_picker->canUndo() ? Face::Soft : Face::Disabled,
                             Key::Undo,
                             Ui::Role::Repeater}}});
    const auto [text, side] = splitBody(ui, body, 0.66F, 0.6F);
    showText(context, text);
    const auto [words, options, use] = columnOf(side, space::snug, fill(), tall::control, tall::button);
    showWords(ui, words);
    showButtons(ui, options, {{{"options"}, tr("More options"), [&] { showOptions(context); }}});
    const auto useThem = [&] {
        finish(context);
        m_editor.goOn(context);
    };
    showButtons(ui, use,
                {{{"use"},
                  tr("Use these words"),
                  useThem,
                  m_entries.empty() ? Face::Disabled : Face::Primary,
                  Key::Enter}});
}

void CheckScreen::showText(ScreenContext& context, Rect area) {
    Ui& ui = context.ui;
    card(ui, area);
    // The offer's place is always kept, so that no word moves under the pointer.
    const auto [page, offer] =
        columnOf(area.inset(space::roomy, space::normal), space::snug, fill(), tall::control);
    if (const auto spot = m_view.show(ui, page, *m_picker)) {
        m_picker->toggle(*spot);
        followPicks();
    }
    const std::vector<WordPicker::Spot>& others = m_picker->othersLikeIt();
    if (others.empty()) {
        if (const std::optional<Doubt>& doubt = m_preview.reading().doubt; doubt && !m_picker->canUndo())
            showSpokenText(ui, offer,
                           {{tr("The game is not sure: {reason}.", {{"reason", doubt->reason}}),
                             role::caption.left().wrapped()}});
        return;
    }
    const auto doTheSame = [&] {
        m_picker->toggleOthers();
        followPicks();
    };
    showButtons(ui, offer,
                {{{"others"},
                  others.front().picked
                      ? trn("Remove {count} more like it", "Remove {count} more like it", others.size())
                      : trn("Add {count} more like it", "Add {count} more like it", others.size()),
                  doTheSame,
                  Face::Selected}});
}

void CheckScreen::showWords(Ui& ui, Rect area) {
    const Phrase count = trn("{count} word", "{count} words", m_entries.size());
    const Rect inside = showPanel(ui, area, count);
    ui.spokenText(count);
    for (const Pager::Item& item : m_pager.show(
             ui, m_entries.size(), inside, Pager::Grid{tall::line}.fitting(inside, measure::side / 2, 3)))
        ui.label(verbatim(text::shortened(m_entries[item.index].word,
                                          static_cast<std::size_t>(item.rect.w / space::snug))),
                 item.rect.inset(space::tight, 0), role::note.left().elided());
}

} // namespace hangman::screens
