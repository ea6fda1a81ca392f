#include "screens/TextEntry.hpp"

namespace hangman::screens {

TextEntry::TextEntry(Setup setup) : m_setup(std::move(setup)), m_field(TextBuffer(m_setup.kind, 2000)) {
    m_field.buffer.load(m_setup.initial);
    m_field.buffer.selectAll();
}

void TextEntry::complain(std::string complaint) {
    m_complaint = std::move(complaint);
    m_complainedAt = m_field.buffer.revision();
}

TextEntry::Action TextEntry::show(Stage& stage, Rect rect, const KeyboardView::StateOf& stateOf) {
    Ui& ui = stage.ui;
    TextBuffer& buffer = m_field.buffer;
    card(ui, rect);
    const bool roomy = rect.h > 360;
    Rect inside = rect.inset(roomy ? 22 : 16, roomy ? 18 : 12);
    const float spacing = roomy ? 12 : 8;
    const Rect heading = inside.cutTop(roomy ? 44 : 32, 6);
    if (!m_complaint.empty() && m_complainedAt == buffer.revision())
        ui.label(m_complaint, heading, {20, Ink::Bad, Weight::Bold});
    else
        ui.label(m_setup.title, heading, {24, Ink::Text, Weight::Bold});
    m_field.show(ui, inside.cutTop(roomy ? 54 : 46, spacing), m_setup.placeholder);

    Rect buttons = inside.cutBottom(roomy ? 48 : 42, spacing);
    std::vector<std::u32string> rows = keyRows(stage, m_setup.alphabet);
    if (!m_setup.extraKeys.empty())
        rows.insert(rows.begin(), m_setup.extraKeys);
    if (const auto key = m_keys.show(stage, m_setup.alphabet, rows, inside, stateOf))
        buffer.insert({&*key, 1});

    const float unit = (buttons.w - 4 * 6) / 5.4F;
    const auto pressed = [&](std::string_view name) {
        return button(ui, {name}, name, buttons.cutLeft(unit, 6), Look::Outline, 18);
    };
    const bool cancelled = pressed("Cancel");
    if (pressed("Paste"))
        buffer.paste(ui.clipboard().read());
    if (pressed("Space"))
        buffer.insert(U" ");
    if (pressed("Delete"))
        buffer.backspace();
    if (button(ui, {"submit"}, m_setup.submitLabel, buttons, Look::Primary) || ui.takeKey(Key::Enter))
        return Action::Submit;
    return cancelled || ui.takeKey(Key::Escape) ? Action::Cancel : Action::None;
}

} // namespace hangman::screens
