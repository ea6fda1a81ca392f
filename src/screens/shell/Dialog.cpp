#include "screens/shell/Dialog.hpp"

#include "ui/Widgets.hpp"

namespace hangman::screens {

using namespace ui;

Rect Dialog::room(const Ui& ui, float width) {
    // Larger text narrows an upright canvas. The margin then shrinks, so that the keys keep their size.
    const float spare = ui.upright() ? std::max(0.0F, ui.canvas().w - measure::narrow) / 8 : 0;
    return ui.canvas().inset(space::roomy + spare, space::roomy).limited(width, ui.canvas().h);
}

Rect Dialog::dimAround(Ui& ui, Rect area) {
    ui.draw(Box{ui.canvas(), 0, Colour{0, 0, 0, 150}});
    return area;
}

Rect Dialog::showCardFor(Ui& ui, Rect area, float height) {
    area = dimAround(ui, area.limited(area.w, height + 2 * space::wide));
    card(ui, area);
    return area.inset(space::wide);
}

void Dialog::showHeading(ScreenContext& context, Rect rect, const Phrase& title) {
    const std::vector<Button> cancel{
        {{"cancel"}, tr("Cancel"), [&] { context.navigator.close(); }, Face::Outline, Key::Escape}};
    const auto [text, corner] = rowOf(rect, space::normal, fill(), widthOf(context.ui, cancel, rect.h));
    showSpokenText(context.ui, text, {{title, role::lead.bold().left().elided()}});
    showButtons(context.ui, corner, cancel);
}

} // namespace hangman::screens
