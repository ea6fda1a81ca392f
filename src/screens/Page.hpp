#pragma once

#include "screens/Stage.hpp"

// The frame that every screen shares.
namespace hangman::screens {

constexpr float headerHeight = 68;
constexpr float buttonHeight = 52;
constexpr float widestContent = 1280;

struct Page {
    Rect body;
    Rect headerSlot; // at the right of the header
};

// Draws the bars and the footer's text. The slot is the whole header.
enum class Remarks { InFooter, Elsewhere };
Page showBars(Stage& stage, float header, std::string_view footer, Remarks remarks = Remarks::InFooter);
// Adds a title and a Back button, which Esc presses too. Back closes the screen unless `goBack` is given.
Page showPage(Stage& stage, std::string_view title, std::string_view footer, float slotWidth = 0,
              const std::function<void()>& goBack = {});

struct Halves {
    Rect first;
    Rect second;
};
// Side by side on a wide canvas, and one over the other on a tall one.
Halves splitBody(const Ui& ui, Rect body, float wideShare, float tallShare);
// A card with a small heading. Returns the room under the heading.
Rect showPanel(Ui& ui, Rect rect, std::string_view heading);
// A number over its name.
void showBigFigure(Ui& ui, Rect tile, std::string_view name, std::string_view value);
// For a screen with nothing on it yet: the figure, and what to do about it.
void showEmptyState(Stage& stage, Rect area, std::string_view headline, std::string_view advice);

// A row of a table. The first cell is to the left, and `shares` are the columns' parts of the width.
enum class RowKind { Heading, Plain, Striped };
void showRow(Ui& ui, Rect row, const std::vector<std::string>& cells, const std::vector<float>& shares,
             RowKind kind);
inline RowKind stripe(std::size_t index) {
    return index % 2 == 0 ? RowKind::Striped : RowKind::Plain;
}

} // namespace hangman::screens
