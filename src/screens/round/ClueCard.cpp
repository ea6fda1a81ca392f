#include "screens/round/ClueCard.hpp"

#include "screens/round/RoundSpeech.hpp"
#include "ui/Widgets.hpp"

#include <algorithm>

namespace hangman::screens {
namespace {

using namespace ui;

// The clue is large enough to read from the back of a classroom.
constexpr TextStyle clueStyle = role::title.weighing(Weight::Regular).in(Ink::Accent).left().wrapped();

} // namespace

Extent ClueCard::height(Ui& ui, float width) const {
    const float textWidth = width - tall::button - 3 * space::roomy - (picture.empty() ? 0 : tall::tile);
    return sumOf(0, {ui.lineOf(role::note), ui.heightOf(verbatim(clue), clueStyle, textWidth)})
        .padded(space::snug)
        .atLeast(picture.empty() ? tall::header : tall::tile + space::snug)
        .atMost(tall::tile + space::wide);
}

void ClueCard::show(ScreenContext& context, Rect rect) const {
    Ui& ui = context.ui;
    card(ui, rect);
    const Rect inside = rect.inset(space::snug);
    const bool speaks = canSay(context, speech);
    Rect text = inside.inset(space::snug, -pen::thin);
    if (!picture.empty()) {
        const float side = std::min(inside.h, inside.w / 3);
        drawPictureTile(ui, picture, {inside.x, inside.y, side, inside.h});
        text.cutLeft(side, space::snug);
    }
    if (speaks)
        showSpeaker(context, text.cutRight(tall::button, space::snug), tr("Read it out"), speech);
    if (clue.empty()) {
        ui.label(topic, text, role::lead.muted().left().elided());
        return;
    }
    ui.label(topic, text.cutTop(std::min(ui.lineOf(role::note).natural, text.h / 3.5F)),
             role::note.muted().left().elided());
    ui.label(verbatim(clue), text, clueStyle);
}

} // namespace hangman::screens
