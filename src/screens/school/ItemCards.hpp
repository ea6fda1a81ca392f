#pragma once

#include "screens/shell/ScreenContext.hpp"
#include "ui/Pager.hpp"
#include "ui/Widgets.hpp"

#include <string>
#include <string_view>
#include <vector>

// These draw a page of cards, one for each item, beside a panel that explains them.
namespace hangman::screens {

struct ItemCard {
    std::string picture;
    ui::Paragraph title;
    Phrase caption;
    ui::Button button;
};

// Draws the panel, and returns the area for the cards.
ui::Rect showItemsPanel(ui::Ui& ui, ui::Rect body, std::string_view picture, const ui::Paragraph& text);

constexpr ui::Pager::Grid itemGrid{ui::tall::header + ui::space::roomy, 1, ui::space::snug};
void showItemCard(ui::Ui& ui, const ItemCard& item, ui::Rect rect);

} // namespace hangman::screens
