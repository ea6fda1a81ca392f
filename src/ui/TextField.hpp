#pragma once

#include "ui/TextBuffer.hpp"
#include "ui/Ui.hpp"

namespace hangman::ui {

// A screen has at most one live field, and it takes what is typed wherever the focus is.
class TextField {
public:
    explicit TextField(TextBuffer content = TextBuffer()) : buffer(std::move(content)) {}

    void show(Ui& ui, Rect rect, const Phrase& placeholder);

    // Handles input without drawing, for a caller that draws the text itself.
    Interaction edit(Ui& ui, Rect rect);

    TextBuffer buffer;
    double secretShownUntil = 0;

private:
    void scrollToCaret(Ui& ui, std::size_t visibleLines, float ems);
    // Returns the place in the line that is nearest to the pointer.
    std::size_t showLine(Ui& ui, std::size_t start, Rect line);
    void followPointer(Ui& ui, const Interaction& interaction, std::size_t pointedAt, Rect rect);
    // Returns the displayed characters from `at` onwards, but only enough for one cluster and its kerning.
    std::u32string shownFrom(std::size_t at) const;

    struct Press {
        double time;
        Vec pointer;
        int count; // It is 2 for a double click.
        bool held;
    };

    std::optional<Press> m_press;
    bool m_masked = false;
    double m_scrolledAt = 0;
    bool m_started = false;   // While this is false, a key still held from opening the field types nothing.
    std::size_t m_top = 0;    // The first visible line starts at this index.
    std::size_t m_hidden = 0; // Counts the characters scrolled off the left of the caret's line.
};

} // namespace hangman::ui
