#pragma once

#include "screens/shell/ScreenContext.hpp"
#include "ui/Widgets.hpp"

// These draw the header, footer and cards that every screen shares.
namespace hangman::screens {

struct Bars {
    ui::Rect header;
    ui::Rect body;
    ui::Rect corner; // This is at the end of the footer.
};
enum class Remarks { InFooter, Elsewhere };
Bars showBars(ScreenContext& context, float headerHeight, const Phrase& footer,
              Remarks remarks = Remarks::InFooter, ui::Extent cornerWidth = {});
// Joins several hints into one footer.
Phrase hints(std::vector<Phrase> parts);

struct Page {
    Phrase title;
    Phrase footer;
    std::vector<ui::Button> actions;
    std::function<void()> goBack; // Back and Esc call this. If it is empty, they close the screen.
    // This draws in the part of the header that the title and the buttons leave free.
    std::function<void(ui::Rect)> showHeaderExtra;
};
// Returns the area between the header and the footer.
ui::Rect showPage(ScreenContext& context, const Page& page);

// Splits the body side by side on a wide canvas, and top and bottom on an upright one. Each share is the size
// of the first part.
std::array<ui::Rect, 2> splitBody(const ui::Ui& ui, ui::Rect body, float wideShare, float uprightShare);
// These two draw a card, and return the area inside it.
ui::Rect showCard(ui::Ui& ui, ui::Rect rect);
ui::Rect showPanel(ui::Ui& ui, ui::Rect rect, const Phrase& heading);
// Fills an empty screen with the figure and advice on what to do.
void showEmptyState(ScreenContext& context, ui::Rect area, const Phrase& headline, const Phrase& advice);

} // namespace hangman::screens
