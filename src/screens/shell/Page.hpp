#pragma once

#include "screens/shell/ScreenContext.hpp"
#include "ui/Widgets.hpp"

// The frame that every screen shares.
namespace hangman::screens {

struct Bars {
    ui::Rect header;
    ui::Rect body;
    ui::Rect corner; // at the end of the footer
};
enum class Remarks { InFooter, Elsewhere };
Bars showBars(ScreenContext& context, float headerHeight, const Phrase& footer,
              Remarks remarks = Remarks::InFooter, ui::Extent cornerWidth = {});
// Several hints as one footer.
Phrase hints(std::vector<Phrase> parts);

struct Page {
    Phrase title;
    Phrase footer;
    std::vector<ui::Button> actions;
    std::function<void()> goBack;            // for Back and Esc, which otherwise close the screen
    std::function<void(ui::Rect)> showSpare; // given what the title and the buttons leave of the header
};
// Returns the body.
ui::Rect showPage(ScreenContext& context, const Page& page);

// Side by side on a wide canvas, and one over the other on an upright one. The shares are the first's.
std::array<ui::Rect, 2> splitBody(const ui::Ui& ui, ui::Rect body, float wideShare, float uprightShare);
// These two draw a card, and return the room inside it.
ui::Rect showCard(ui::Ui& ui, ui::Rect rect);
ui::Rect showPanel(ui::Ui& ui, ui::Rect rect, const Phrase& heading);
// For a screen with nothing on it yet: the figure, and what to do about it.
void showEmptyState(ScreenContext& context, ui::Rect area, const Phrase& headline, const Phrase& advice);

} // namespace hangman::screens
