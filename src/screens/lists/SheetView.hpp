#pragma once

#include "import/ListReading.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "ui/Layout.hpp"
#include "ui/Pager.hpp"

namespace hangman::screens {

// Shows how a list's table was read: a role over each column, and a reason beside each skipped row.
class SheetView {
public:
    struct Column {
        std::size_t grid;
        std::size_t index;
    };
    using Click = std::variant<std::monostate, Column, const Row*>;

    // Call whenever the sheet has been read again.
    void follow(const Sheet& sheet);
    Click show(ui::Ui& ui, ui::Rect area, const ListReading& reading);

private:
    // A strip shows a row of the sheet or, with no row, the column roles of the grid that starts here.
    struct Strip {
        std::optional<std::size_t> row;
        std::size_t grid;
    };
    // The columns of a grid that there is room for.
    struct Placing {
        std::vector<std::size_t> columns;
        std::vector<ui::Extent> widths; // The last width is for the button that shows the other columns.
        bool more = false;
    };

    Placing place(ui::Ui& ui, const Sheet& sheet, std::size_t grid, float width) const;
    Click showRoles(ui::Ui& ui, ui::Rect rect, const Sheet& sheet, std::size_t grid, const Placing& placing,
                    std::size_t slot);

    std::vector<Strip> m_strips;
    // Each grid's first rows are used to measure its columns.
    std::vector<std::vector<std::size_t>> m_firstRows;
    // This counts how far the user has cycled through the ignored columns.
    std::size_t m_ignoredColumnOffset = 0;
    ui::Pager m_pager;
};

} // namespace hangman::screens
