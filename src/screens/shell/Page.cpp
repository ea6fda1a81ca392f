#include "screens/shell/Page.hpp"

#include "views/FigureView.hpp"

namespace hangman::screens {

using namespace ui;

Bars showBars(ScreenContext& context, float headerHeight, const Phrase& footer, Remarks remarks,
              Extent cornerWidth) {
    Ui& ui = context.ui;
    const auto [top, middle, bottom] =
        columnOf(ui.canvas(), 0, headerHeight, fill(), ui.upright() ? tall::button : tall::control);
    ui.box(top, 0, Ink::Bar);
    ui.box(bottom, 0, Ink::Bar);

    const Phrase warning = tr("Not saving");
    const TextStyle warningStyle = role::caption.in(Ink::OnFill).bold();
    const auto [badge, text, footerCorner] =
        rowOf(bottom.inset(space::roomy, pen::thin), space::normal,
              ui.widthOf(warning, warningStyle).padded(space::normal).onlyIf(!context.allSaved), fill(),
              cornerWidth);
    if (!context.allSaved) {
        ui.box(badge.inset(0, space::tight), corner::card, Ink::Accent);
        ui.label(warning, badge.inset(space::snug), warningStyle);
    }
    if (!context.remark.empty() && ui.live() && remarks == Remarks::InFooter)
        ui.label(context.remark, text, role::note.in(Ink::Accent).bold());
    else
        ui.label(footer, text, role::caption);

    const Rect body =
        middle.limited(measure::widest, ui.upright() ? measure::page : measure::dialog + space::wide);
    return {top.limited(measure::widest, top.h).inset(space::roomy, 0),
            body.inset(ui.upright() ? space::roomy : space::wide,
                       middle.h > smallestWideCanvas.y ? space::wide : space::normal),
            footerCorner};
}

Phrase hints(std::vector<Phrase> parts) {
    return joined(std::move(parts), "   ·   ");
}

Rect showPage(ScreenContext& context, const Page& page) {
    Ui& ui = context.ui;
    const Bars bars = showBars(context, tall::header, page.footer);
    const TextStyle titleStyle = role::lead.bold().left().elided();
    const std::vector<Button> back{{{"back"},
                                    tr("Back"),
                                    page.goBack ? page.goBack : [&] { context.navigator.close(); },
                                    Face::Soft,
                                    Key::Escape}};
    const auto [left, title, right] = rowOf(bars.header.limited(bars.header.w, tall::control), space::roomy,
                                            widthOf(ui, back, tall::control),
                                            ui.widthOf(page.title, titleStyle)
                                                .atMost(measure::side / 2)
                                                .atLeast(page.showHeaderExtra ? tall::tile + tall::header : 0)
                                                .stretching(),
                                            widthOf(ui, page.actions, tall::control));
    showButtons(ui, left, back);
    if (page.showHeaderExtra) {
        const auto [named, spare] = rowOf(title, space::normal, ui.widthOf(page.title, titleStyle), fill());
        ui.label(page.title, named, titleStyle);
        page.showHeaderExtra(spare);
    } else {
        ui.label(page.title, title, titleStyle);
    }
    ui.spokenText(page.title);
    showButtons(ui, right, page.actions);
    return bars.body;
}

std::array<Rect, 2> splitBody(const Ui& ui, Rect body, float wideShare, float uprightShare) {
    return ui.upright() ? columnOf(body, space::roomy, fill(uprightShare), fill(1 - uprightShare))
                        : rowOf(body, space::wide, fill(wideShare), fill(1 - wideShare));
}

Rect showCard(Ui& ui, Rect rect) {
    card(ui, rect);
    return rect.inset(rect.w > measure::narrow ? space::wide : space::roomy,
                      rect.h > measure::side ? space::roomy : space::normal);
}

Rect showPanel(Ui& ui, Rect rect, const Phrase& heading) {
    card(ui, rect);
    Rect inside = rect.inset(space::roomy, space::normal);
    ui.label(heading, inside.cutTop(ui.lineOf(role::body).natural, space::snug), role::body.bold().left());
    return inside;
}

void showEmptyState(ScreenContext& context, Rect area, const Phrase& headline, const Phrase& advice) {
    area = area.limited(measure::dialog, area.h);
    const std::vector<Paragraph> words{{headline, role::title}, {advice, role::body.muted().wrapped()}};
    const auto [figure, text] =
        columnOf(area, space::normal, measure::side, heightOf(context.ui, words, area.w));
    views::drawFigure(context.ui, context.figure(), figure, {.ending = Mood::Won});
    showSpokenText(context.ui, text, words);
}

} // namespace hangman::screens
