#include "screens/school/ItemCards.hpp"

#include "screens/shell/Page.hpp"

#include <algorithm>

namespace hangman::screens {

using namespace ui;

Rect showItemsPanel(Ui& ui, Rect body, std::string_view picture, const Paragraph& text) {
    const auto [panel, rest] = splitBody(ui, body.limited(measure::page, body.h), 0.3F, 0.2F);
    const Rect inside = showCard(ui, panel);
    const auto [top, words] =
        ui.upright() ? rowOf(inside, space::roomy, tall::header + space::wide, fill())
                     : columnOf(inside, space::wide, std::min(tall::tile + space::wide, inside.h / 3),
                                heightOf(ui, {text}, inside.w));
    ui.picture(picture, top);
    showSpokenText(ui, words, {text});
    return rest;
}

void showItemCard(Ui& ui, const ItemCard& item, Rect rect) {
    card(ui, rect);
    const auto [picture, text, button] =
        rowOf(rect.inset(space::normal, space::tight), space::normal, tall::button, fill(),
              widthOf(ui, {item.button}, tall::control));
    ui.picture(item.picture, picture);
    showParagraphs(ui, text, {item.title, {item.caption, role::caption.left().elided()}}, 0);
    showButtons(ui, button.limited(button.w, tall::control), {item.button});
}

} // namespace hangman::screens
