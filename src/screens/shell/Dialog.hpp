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
    // Returns the inside of a card that has this much room in it, or as much as there is.
    static ui::Rect showCardFor(ui::Ui& ui, ui::Rect area, float height);
    // With Cancel in its corner.
    static void showHeading(ScreenContext& context, ui::Rect rect, const Phrase& title);
};

} // namespace hangman::screens
