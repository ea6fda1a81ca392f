#include "screens/journey/JourneyMap.hpp"

#include "ui/Marks.hpp"
#include "views/Celebration.hpp"
#include "views/FigureView.hpp"
#include "wording/Terms.hpp"

namespace hangman::screens {

using namespace ui;

namespace {

std::size_t rowsOfMap(const Ui& ui) {
    return ui.upright() ? 2 : 1;
}

Phrase nameOfStop(const Journey& journey, std::size_t stop) {
    if (stop < journey.playedStops.size())
        return verbatim(journey.playedStops[stop].word);
    if (journey.stops[stop].isDodgers())
        return dodgerName();
    return journey.level.hidesCategory ? Phrase() : titled(journey.stops[stop].category);
}

} // namespace

Extent heightOfJourneyMap(const Ui& ui) {
    return (tall::tile + space::normal) * toFloat(rowsOfMap(ui));
}

void drawJourneyMap(ScreenContext& context, Rect area, const Journey& journey) {
    Ui& ui = context.ui;
    views::drawArt(ui, context.artwork.scene(journey.level.scene),
                   area.cutLeft(std::min(area.h / 1.2F, area.w / 8), space::snug));
    const std::size_t columns = journeyStops / rowsOfMap(ui);
    for (std::size_t stop = 0; stop < journeyStops; ++stop) {
        const Rect cell = area.cell(stop, columns, rowsOfMap(ui));
        const auto [top, name, stars] =
            columnOf(cell.inset(pen::thin), 0, fill(), tall::line + space::tight, space::roomy);
        const float side = std::min(top.h, top.w - space::wide);
        const Rect disc = top.limited(side, side);
        const int earned = stop < journey.playedStops.size() ? journey.playedStops[stop].stars : 0;
        const bool lost = stop < journey.playedStops.size() && earned == 0;
        const bool next = stop == journey.playedStops.size() && !journey.over();
        if ((stop + 1) % columns != 0)
            ui.stroke(bowedLine(disc.at(1, 0.5F), disc.at(0, 0.5F) + Vec{cell.w, 0},
                                stop % 2 == 0 ? pen::thick : -pen::thick),
                      space::tight, earned > 0 ? Ink::Hit : Ink::Edge);
        ui.draw(Box{disc, side, ui.theme()[earned > 0 ? Ink::Hit : Ink::Card],
                    ui.theme()[earned > 0 ? Ink::Hit
                               : lost     ? Ink::Bad
                               : next     ? Ink::Accent
                                          : Ink::Edge],
                    next || lost ? space::tight : pen::thin});
        const Rect face = disc.inset(side * 0.2F);
        if (journey.stops[stop].isDodgers())
            views::drawArt(ui, context.artwork.dodger(), disc.inset(side * 0.1F));
        else if (journey.level.hidesCategory && stop >= journey.playedStops.size())
            ui.label(verbatim("?"), face, role::lead.bold().muted());
        else
            ui.picture(journey.stops[stop].icon, face);
        ui.label(nameOfStop(journey, stop), name,
                 (next ? role::caption.bold().in(Ink::Text) : role::caption).wrapped());
        if (earned > 0)
            views::drawStars(ui, stars, toFloat(earned), ui.theme()[Ink::Accent]);
        else if (lost)
            drawVerdict(ui, stars, false);
    }
}

} // namespace hangman::screens
