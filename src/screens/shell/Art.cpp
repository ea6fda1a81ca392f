#include "screens/shell/Art.hpp"

#include "ui/Marks.hpp"
#include "ui/Widgets.hpp"

#include <algorithm>

namespace hangman::screens {

using namespace ui;

std::function<void(Rect)> painterOf(Ui& ui, const views::Figure& art) {
    return [&ui, &art](Rect rect) { views::drawArt(ui, art, rect); };
}

void drawDailyIcon(ScreenContext& context, Rect rect) {
    const float side = std::min(rect.w, rect.h);
    rect = rect.limited(side, side);
    views::drawArt(context.ui, context.artwork.icon("daily"), rect);
    const Rect page = Rect::around(rect.at(0.5F, 0.64F), side * 0.64F, side * 0.5F);
    context.ui.draw(Box{page, side / 10, cream});
    context.ui.label(number(static_cast<unsigned>(std::chrono::year_month_day(context.today).day())),
                     page.inset(-pen::thin), TextStyle{side * 0.46F}.bold(), inkOnPale);
}

void drawPerkIcon(ScreenContext& context, const std::string& name, const std::string& emoji, Rect rect) {
    if (context.artwork.hasIcon(name))
        views::drawArt(context.ui, context.artwork.icon(name), rect);
    else
        context.ui.picture(emoji, rect);
}

views::Dress dressOf(ScreenContext& context, Game& game) {
    const std::vector<std::string>& outfit = game.profile().outfit();
    views::Dress dress;
    if (outfit.empty())
        return dress;
    for (const Rank& rank : context.artwork.ranks().all())
        if (rank.points <= game.records().winnings.points && std::ranges::count(outfit, rank.prize.name) > 0)
            dress.add(context.artwork.prize(rank.prize));
    return dress;
}

void toggleWearing(ScreenContext& context, Game& game, const RankPrize& prize) {
    std::vector<std::string> outfit = game.profile().outfit();
    const bool worn = std::erase(outfit, prize.name) > 0;
    for (const Rank& rank : context.artwork.ranks().all())
        if (std::ranges::count(outfit, rank.prize.name) > 0 &&
            context.artwork.prize(rank.prize).slot == context.artwork.prize(prize).slot)
            std::erase(outfit, rank.prize.name);
    if (!worn)
        outfit.push_back(prize.name);
    game.profile().setOutfit(std::move(outfit));
}

void showRankBar(ScreenContext& context, Rect rect, std::int64_t points) {
    Ui& ui = context.ui;
    const Ranks& ranks = context.artwork.ranks();
    const Phrase title = titled(ranks.at(points).title);
    const Rank* next = ranks.after(points);
    const Interaction interaction = ui.interact({"rank"}, title, rect);
    ui.detail(tr("Outfits and scenes"));
    ui.draw(Box{rect, corner::control, ui.theme()[Ink::Bar],
                ui.theme()[interaction.hovered ? Ink::Accent : Ink::Edge], pen::thin});
    const auto [name, bar, prize] =
        rowOf(rect.inset(space::normal, space::tight), space::normal, ui.widthOf(title, role::note.bold()),
              fill().atLeast(tall::line), tall::line);
    ui.label(title, name, role::note.bold().left());
    drawBar(ui, bar.limited(bar.w, tall::bar), ranks.shareOfNext(points), Ink::Hit);
    views::drawArt(ui,
                   next != nullptr && !next->prize.name.empty() ? context.artwork.prize(next->prize)
                                                                : context.artwork.icon("wardrobe"),
                   prize);
    if (interaction.activated) {
        ui.cue(Cue::Press);
        context.navigator.goTo(Place::Wardrobe);
    }
}

} // namespace hangman::screens
