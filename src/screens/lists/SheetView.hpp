#pragma once

#include "import/ListReading.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "ui/Layout.hpp"
#include "ui/Pager.hpp"

namespace hangman::screens {

// A list's table as it was understood: a role over each column, and a reason beside each row set aside.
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
    // A row of the sheet, or else the roles of a grid that starts here.
    struct Strip {
        std::optional<std::size_t> row;
        std::size_t grid;
    };
    // The columns of a grid that there is room for.
    struct Placing {
        std::vector<std::size_t> columns;
        std::vector<ui::Extent> widths; // and last, that of the button for the other columns
        bool more = false;
    };

    Placing place(ui::Ui& ui, const Sheet& sheet, std::size_t grid, float width) const;
    Click showRoles(ui::Ui& ui, ui::Rect rect, const Sheet& sheet, std::size_t grid, const Placing& placing,
                    std::size_t slot);

    std::vector<Strip> m_strips;
    std::vector<std::vector<std::size_t>> m_firstRows; // of each grid, to measure its columns by
    std::size_t m_turned = 0;                          // how far the ignored columns have been turned
    ui::Pager m_pager;
};

} // namespace hangman::screens
