#pragma once

#include "ui/Ui.hpp"

namespace hangman::ui {

// The columns of a table, each as wide as its content. If they do not all fit, the widest shrink.
class Columns {
public:
    using Cells = std::vector<Phrase>;

    // Only the first rows are measured, so that a long table costs no more than a short one.
    Columns(Ui& ui, float width, Cells headings, std::size_t rows,
            const std::function<Cells(std::size_t)>& cellsAt);

    // This column takes most of the spare room, which is otherwise shared evenly.
    void favour(std::size_t column);
    std::vector<Rect> cellsOf(Rect line) const;
    void showHeadings(Ui& ui, Rect line) const;
    static void drawStripe(Ui& ui, Rect line, std::size_t index);
    void showRow(Ui& ui, Rect line, const Cells& cells, std::size_t index) const;

private:
    Cells m_headings;
    std::vector<Extent> m_widths;
};

} // namespace hangman::ui
