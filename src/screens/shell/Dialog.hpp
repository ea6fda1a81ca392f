#pragma once

#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

// A card over the dimmed screen that opened it.
class Dialog : public Screen {
public:
    bool isDialog() const final { return true; }

protected:
    static ui::Rect room(const ui::Ui& ui, float width);
    static ui::Rect dimAround(ui::Ui& ui, ui::Rect area);
    // Draws a card with this inner height, or as much as fits, and returns its inside.
    static ui::Rect showCardFor(ui::Ui& ui, ui::Rect area, float height);
    // The heading has a Cancel button in its corner.
    static void showHeading(ScreenContext& context, ui::Rect rect, const Phrase& title);
};

} // namespace hangman::screens
