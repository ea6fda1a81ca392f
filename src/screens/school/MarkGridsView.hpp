#pragma once

#include "ui/Pager.hpp"
#include "views/MarkGrid.hpp"

namespace hangman::screens {

// Shows a report's grids side by side if they fit, and otherwise one at a time.
class MarkGridsView {
public:
    struct Click {
        std::size_t grid;
        std::size_t line;
        std::optional<std::size_t> column; // There is none for a click on the name, or for a key.
    };

    std::optional<Click> show(ui::Ui& ui, const std::vector<views::MarkGrid>& grids, ui::Rect area);
    void turnToColumn(std::size_t column) { m_firstColumn = column; }

private:
    void showColumnTurner(ui::Ui& ui, std::size_t room, std::size_t count, ui::Rect rect);
    std::optional<Click> showGrid(ui::Ui& ui, const views::MarkGrid& grid, std::size_t index, ui::Rect area,
                                  std::size_t linesToFit);

    std::size_t m_shown = 0;
    std::size_t m_firstColumn = 0;
    ui::PageTurner m_columnTurner;
    ui::Pager m_pager;
};

} // namespace hangman::screens
