#pragma once

#include "school/ListReport.hpp"
#include "ui/Ui.hpp"

namespace hangman::views {

// A report as it is drawn, on the screen and on paper.
struct MarkGrid {
    struct Cell {
        Mark mark;
        Phrase text; // If this is set, it replaces the mark's sign.
    };

    struct Line {
        Phrase name;
        std::vector<Cell> cells;
        Phrase total;
        bool needsHelp = false;
    };

    std::vector<Phrase> headings;
    std::vector<Line> lines;
    float narrowestCell = 0;
    Phrase summary;
    Phrase legend;
    Phrase title; // It names the group, where there are several grids.
};

MarkGrid gridOf(const ListReport& report);
MarkGrid gridOfTest(const ListReport& report);
MarkGrid gridOf(const TermReport& report);

// Some of a grid's columns, laid out across a width.
class GridColumns {
public:
    static constexpr float slant = 1;

    // Lays out as many columns as fit, starting at `first`.
    GridColumns(ui::Ui& ui, const MarkGrid& grid, float width, std::size_t first);

    std::size_t count() const { return m_count; }
    // Returns how many columns would fit, even if the grid has fewer.
    std::size_t room() const { return m_room; }
    float width() const { return m_nameWidth + m_cellWidth * ui::toFloat(m_count) + m_totalWidth; }
    float headingHeight() const { return m_headingLength * std::sin(slant) + ui::space::snug; }
    void drawHeadings(ui::Ui& ui, ui::Rect rect) const;
    void drawLine(ui::Ui& ui, ui::Rect rect, const MarkGrid::Line& line) const;
    std::optional<std::size_t> columnAt(ui::Rect line, ui::Vec point) const;

private:
    ui::Rect cellOf(ui::Rect line, std::size_t index) const;

    const MarkGrid& m_grid;
    std::size_t m_first;
    std::size_t m_count;
    std::size_t m_room;
    float m_nameWidth = 0;
    float m_totalWidth = 0;
    float m_cellWidth;
    float m_headingLength = 0;
};

} // namespace hangman::views
