#include "screens/lists/PicturesScreen.hpp"

#include "screens/shell/Page.hpp"
#include "screens/shell/PicturePicker.hpp"
#include "views/Icons.hpp"

namespace hangman::screens {

using namespace ui;

void PicturesScreen::show(ScreenContext& context) {
    constexpr Vec cardSize{150, 164};
    Ui& ui = context.ui;
    const Rect body = showPage(
        context, {tr("Pictures"), tr("Click a word to give it a picture, change it or take it away")});
    const WordList& list = m_preview.reading().list;
    const std::size_t count = list.entries.size();
    const Pager::Grid grid = Pager::Grid{cardSize.y, 1, space::normal}.fitting(body, cardSize.x, count);
    for (const Pager::Item& item : m_pager.show(
             ui, count,
             body.limited(toFloat(grid.columns) * (cardSize.x + space::wide), grid.heightFor(count)), grid)) {
        const Entry& entry = list.entries[item.index];
        const Pressable control = pressable(ui, {"word", item.index}, verbatim(entry.word), item.rect,
                                            entry.picture.empty() ? Face::Outline : Face::Soft);
        const auto [picture, name] = columnOf(item.rect.inset(space::snug), space::tight, fill(), tall::line);
        if (entry.picture.empty())
            views::drawIcon(ui, views::Icon::Plus, picture.limited(tall::button, tall::button));
        else
            drawPictureTile(ui, entry.picture, picture);
        ui.label(verbatim(entry.word), name, role::body.bold().elided().in(control.ink));
        if (control.pressed)
            askForPicture(
                context, entry, allPictures(list.language, context.library),
                [this, index = item.index](const std::string& emoji) { m_preview.setPicture(index, emoji); });
    }
}

} // namespace hangman::screens
