#include "screens/shell/TextEntry.hpp"

#include "screens/shell/Page.hpp"
#include "views/LetterBoxes.hpp"

namespace hangman::screens {

using namespace ui;

std::vector<std::u32string> cutIntoRows(const std::u32string& keys, std::size_t rowCount) {
    const std::size_t perRow = (keys.size() + rowCount - 1) / rowCount;
    std::vector<std::u32string> rows;
    for (std::size_t first = 0; first < keys.size(); first += perRow)
        rows.push_back(keys.substr(first, perRow));
    return rows;
}

std::vector<std::u32string> keyRows(const ScreenContext& context, const Alphabet& alphabet) {
    constexpr std::size_t longestRow = 12;
    const std::u32string& keys = alphabet.keys();
    if (context.settings.keyOrder == KeyOrder::Keyboard && keys.size() <= 3 * longestRow)
        return context.library.languages().keyboardRows(alphabet);
    return cutIntoRows(keys, keys.size() > 4 * longestRow ? 5 : keys.size() > 3 * longestRow ? 4 : 3);
}

Phrase describe(TextBuffer::PasteProblem problem) {
    return problem == TextBuffer::PasteProblem::CutShort
               ? tr("That was too long, so only the first part was pasted.")
               : tr("The clipboard is empty, or too large to paste. A long list can be opened as a file.");
}

TextEntry::TextEntry(Setup setup) : m_setup(std::move(setup)), m_field(TextBuffer(m_setup.kind, 2000)) {
    m_field.buffer.load(m_setup.initial);
    m_field.buffer.selectAll();
}

void TextEntry::complain(Phrase complaint) {
    // Nobody can mend a PIN that they cannot see, so it is typed afresh.
    if (m_setup.keys == Keys::Keypad) {
        m_field.buffer.selectAll();
        m_field.buffer.backspace();
    }
    m_complaint = std::move(complaint);
    m_complainedAt = m_field.buffer.revision();
}

TextEntry::Action TextEntry::show(ScreenContext& context, Rect rect, const Round* round) {
    constexpr int lettersOnOneLine = 14;
    Ui& ui = context.ui;
    TextBuffer& buffer = m_field.buffer;
    std::vector<std::u32string> rows =
        m_setup.keys == Keys::Keypad ? cutIntoRows(digitKeys, 4) : keyRows(context, m_setup.alphabet);
    if (!rows.empty())
        rows.back() += m_setup.lastKeys;
    if (!m_setup.extraKeys.empty())
        rows.insert(rows.begin(), m_setup.extraKeys);
    const Extent fieldHeight =
        round == nullptr ? Extent(m_setup.fieldHeight)
                         : Extent(round->letterCount() > lettersOnOneLine ? tall::tile : tall::header, 1);
    const auto [heading, field, keys, buttons] =
        columnOf(showCard(ui, rect), space::normal, tall::control, fieldHeight,
                 fill(2).atLeast(tall::control * toFloat(rows.size())), tall::control + space::tight);

    if (const auto problem = buffer.takePasteProblem())
        complain(describe(*problem));
    const bool complaining = !m_complaint.empty() && m_complainedAt == buffer.revision();
    showSpokenText(ui, heading,
                   {{complaining ? m_complaint : m_setup.title,
                     complaining ? role::body.bold().in(Ink::Bad) : role::lead.bold()}});
    views::KeyboardView::StateOf stateOf;
    if (round != nullptr) {
        m_field.edit(ui, field);
        views::showLetterBoxes(ui, *round, context.settings.letters, buffer, field,
                               complaining ? views::Clashes::Marked : views::Clashes::Unmarked);
        stateOf = [round](char32_t key) { return round->keyState(key); };
    } else {
        constexpr double peekSeconds = 2;
        const std::vector<Button> peek{{{"peek"},
                                        buffer.kind() == TextBuffer::Kind::Secret ? tr("Peek") : Phrase(),
                                        [&] { m_field.secretShownUntil = ui.time() + peekSeconds; }}};
        const auto [text, corner] = rowOf(field, space::normal, fill(), widthOf(ui, peek, field.h));
        m_field.show(ui, text, m_setup.placeholder);
        ui::showButtons(ui, corner, peek);
    }
    const LetterCase letters = m_setup.keys == Keys::AsSet ? context.settings.letters
                               : m_capitalNext             ? LetterCase::Capitals
                                                           : LetterCase::Small;
    if (const auto key = m_keys.show(ui, m_setup.alphabet, letters, rows, keys, stateOf))
        buffer.insert(
            std::u32string(1, std::exchange(m_capitalNext, false) ? m_setup.alphabet.capital(*key) : *key));
    return showButtons(ui, buttons, round);
}

TextEntry::Action TextEntry::showButtons(Ui& ui, Rect area, const Round* round) {
    TextBuffer& buffer = m_field.buffer;
    const bool takesText = round == nullptr && m_setup.keys != Keys::Keypad;
    Action action = Action::None;
    ui::showButtons(
        ui, area,
        {{{"capital"},
          m_setup.keys == Keys::WithCapital ? trIn("key", "Capital") : Phrase(),
          [&] { m_capitalNext = !m_capitalNext; },
          m_capitalNext ? Face::Selected : Face::Outline},
         {{"cancel"}, m_setup.cancelLabel, [&] { action = Action::Cancel; }, Face::Outline, Key::Escape},
         {{"paste"},
          m_setup.cancelLabel.empty() || !takesText ? Phrase() : tr("Paste"),
          [&] { buffer.paste(ui.clipboard().read()); }},
         {{"space"},
          takesText ? trIn("key", "Space") : Phrase(),
          [&] { buffer.insert(U" "); },
          Face::Outline,
          {},
          Ui::Role::Repeater},
         {{"backspace"},
          trIn("key", "Delete"),
          [&] { buffer.backspace(); },
          Face::Outline,
          {},
          Ui::Role::Repeater},
         {{"submit"}, m_setup.submitLabel, [&] { action = Action::Submit; }, Face::Primary, Key::Enter}});
    return action;
}

} // namespace hangman::screens
