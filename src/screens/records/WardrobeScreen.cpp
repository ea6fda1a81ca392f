#include "screens/records/WardrobeScreen.hpp"

#include "screens/shell/Art.hpp"
#include "screens/shell/Page.hpp"
#include "ui/Marks.hpp"

#include <algorithm>

namespace hangman::screens {

using namespace ui;

void WardrobeScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    const Ranks& ranks = context.artwork.ranks();
    const std::int64_t points = m_game.records().winnings.points;
    const Rect body =
        showPage(context, {tr("Outfits and scenes"),
                           tr("Each rank gives you something new. Click it to turn it on or off.")});
    const auto [side, shelf] = splitBody(ui, body, 0.34F, 0.32F);
    const Rank* next = ranks.after(points);
    const std::vector<Paragraph> words{
        {titled(ranks.at(points).title), role::title.in(Ink::Accent)},
        {next == nullptr ? trn("{count} point", "{count} points", points)
                         : trn("{count} more point to the next rank", "{count} more points to the next rank",
                               next->points - points),
         role::note.wrapped()}};
    const auto [figure, text] = ui.upright()
                                    ? rowOf(side, space::normal, fill(), fill())
                                    : columnOf(side, space::snug, fill(), heightOf(ui, words, side.w, 0));
    // The classic figure is whole only once it has won.
    const auto ending =
        context.settings.figure == Settings{}.figure ? std::optional(Mood::Won) : std::nullopt;
    views::drawFigure(ui, context.figure(), figure, {.ending = ending}, dressOf(context, m_game));
    showSpokenText(ui, text, words, 0);

    std::vector<const Rank*> giving;
    for (const Rank& rank : ranks.all())
        if (!rank.prize.name.empty())
            giving.push_back(&rank);
    const float rowHeight = std::max(tall::tile - space::wide, (shelf.h + space::snug) / 4 - space::snug - 1);
    for (const Pager::Item& item :
         m_pager.show(ui, giving.size(), shelf,
                      Pager::Grid{rowHeight, 1, space::snug}.fitting(shelf, tall::tile - space::wide, 5)))
        showPrize(context, *giving[item.index], item);
}

void WardrobeScreen::showPrize(ScreenContext& context, const Rank& rank, const Pager::Item& item) {
    Ui& ui = context.ui;
    const views::Figure& prize = context.artwork.prize(rank.prize);
    const bool earned = rank.points <= m_game.records().winnings.points;
    const bool worn = earned && std::ranges::count(m_game.profile().outfit(), rank.prize.name) > 0;
    const Phrase price = trn("{count} point", "{count} points", rank.points);
    const Interaction interaction =
        ui.interact({"prize", item.index}, titled(prize.title), item.rect, Ui::Role::Repeater);
    ui.detail(worn ? tr("chosen") : earned ? Phrase() : price);
    ui.draw(Box{item.rect, corner::control, ui.theme()[earned ? Ink::Card : Ink::Bar],
                ui.theme()[worn || interaction.hovered ? Ink::Accent : Ink::Edge],
                worn ? 2 * pen::thin : pen::thin});
    const auto [picture, caption] =
        columnOf(item.rect.inset(space::snug), 0, fill(), Extent(space::wide).onlyIf(!earned));
    views::drawArt(ui, prize, picture);
    if (worn)
        drawTick(ui, item.rect.at(1, 0) + Vec{-space::roomy, space::roomy}, tall::mark, Ink::Accent);
    if (!earned) {
        ui.draw(Box{item.rect.inset(pen::thin), corner::control, ui.theme()[Ink::Bar].faded(0.6F)});
        views::drawArt(
            ui, context.artwork.icon("lock"),
            Rect::around(item.rect.at(1, 0) + Vec{-space::roomy, space::roomy}, space::wide, space::wide));
        ui.label(number(rank.points), caption, role::note.muted());
    }
    if (interaction.activated && earned) {
        ui.cue(Cue::Press);
        toggleWearing(context, m_game, rank.prize);
    } else if (interaction.activated) {
        context.remark = joined({titled(prize.title), titled(rank.title), price}, " · ");
    }
}

} // namespace hangman::screens
