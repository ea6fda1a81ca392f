#pragma once

#include "screens/shell/ScreenContext.hpp"
#include "ui/TextField.hpp"
#include "views/KeyboardView.hpp"

namespace hangman::screens {

constexpr const char32_t* digitKeys = U"1234567890";

std::vector<std::u32string> cutIntoRows(const std::u32string& keys, std::size_t rowCount);
// The keys are in ABC or keyboard order, and in three rows unless there are very many.
std::vector<std::u32string> keyRows(const ScreenContext& context, const Alphabet& alphabet);

// A card with a field and its own on-screen keys, so that a whiteboard needs no keyboard.
class TextEntry {
public:
    // The keys look as the settings say, or are small with a Capital key, or are a phone's digits.
    enum class Keys { AsSet, WithCapital, Keypad };
    struct Setup {
        Phrase title;
        Phrase placeholder;
        Phrase submitLabel = tr("OK");
        Alphabet alphabet;
        std::u32string extraKeys; // These keys get a row of their own.
        std::string initial;
        ui::TextBuffer::Kind kind = ui::TextBuffer::Kind::Line;
        Phrase cancelLabel = tr("Cancel"); // If this is empty, the Paste button is hidden too.
        std::u32string lastKeys;           // These keys go at the end of the last row.
        float fieldHeight = ui::tall::button;
        Keys keys = Keys::AsSet;
    };
    enum class Action { None, Submit, Cancel };

    explicit TextEntry(Setup setup);

    // Given a round, it shows a box for each letter, and marks the keys that have been guessed.
    Action show(ScreenContext& context, ui::Rect rect, const Round* round = nullptr);
    std::string text() const { return m_field.buffer.text(); }
    // Shows the complaint in place of the title until the text changes.
    void complain(Phrase complaint);

private:
    Action showButtons(ui::Ui& ui, ui::Rect area, const Round* round);
    Setup m_setup;
    ui::TextField m_field;
    views::KeyboardView m_keys;
    bool m_capitalNext = false;
    Phrase m_complaint;
    std::size_t m_complainedAt = 0;
};

Phrase describe(ui::TextBuffer::PasteProblem problem);

} // namespace hangman::screens
