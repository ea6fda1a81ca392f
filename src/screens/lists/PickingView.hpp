#pragma once

#include "import/picking/WordPicker.hpp"
#include "ui/Pager.hpp"

namespace hangman::screens {

// Shows a list's own text a page at a time, with its words highlighted.
class PickingView {
public:
    // Call whenever the picked words have changed.
    void wrapAgain() { m_rows.clear(); }
    // Returns what was clicked.
    std::optional<WordPicker::Spot> show(ui::Ui& ui, ui::Rect area, const WordPicker& picker);

private:
    // It holds the spots of a line that start in this range of bytes.
    struct Row {
        std::size_t line;
        std::size_t start = 0;
        std::size_t end = std::string::npos;
    };

    void wrap(const WordPicker& picker);
    std::optional<WordPicker::Spot> showRow(ui::Ui& ui, ui::Rect rect, const WordPicker& picker,
                                            const Row& shown, std::size_t& spotsShown) const;

    std::vector<Row> m_rows;
    std::size_t m_charactersAcross = 0;
    ui::Pager m_pager;
};

} // namespace hangman::screens
