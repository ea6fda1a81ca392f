#include "screens/round/Scoreboard.hpp"

#include "screens/round/ModeControls.hpp"
#include "screens/shell/Page.hpp"

namespace hangman::screens {

using namespace ui;

namespace {

void showScores(ScreenContext& context, Game& game, const RoundLabels& labels, Rect area) {
    Ui& ui = context.ui;
    const std::size_t count = labels.scores.size();
    area = area.limited(toFloat(count) * 2 * tall::tile, area.h);
    for (std::size_t side = 0; side < count; ++side) {
        const Score& score = labels.scores[side];
        const bool inTurn = side == labels.sideInTurn;
        const Rect tile = area.column(side, count, space::tight).inset(0, inTurn ? 0 : space::tight);
        const Interaction interaction = ui.interact({"score", side}, score.side, tile);
        ui.detail(number(score.points));
        ui.draw(Box{tile, corner::control, inTurn ? colourOfTeam(side) : ui.theme()[Ink::Ground],
                    colourOfTeam(side), interaction.hovered ? 2 * pen::thick : pen::thick});
        const Colour ink = inTurn ? inkOnPale : ui.theme()[Ink::Text];
        const auto [name, points] = columnOf(tile.inset(space::tight, pen::thick), 0, fill(1), fill(2));
        ui.label(score.side, name, role::note.bold().elided(), ink);
        ui.label(number(score.points), points, role::display, ink);
        if (inTurn)
            ui.draw(
                Polygon{{tile.at(0.5F, 1) - Vec{space::normal, 1}, tile.at(0.5F, 1) + Vec{space::normal, -1},
                         tile.at(0.5F, 1) + Vec{0, space::normal}},
                        colourOfTeam(side)});
        if (interaction.activated && score.onClick)
            askModeQuestion(context, game, *score.onClick);
    }
}

} // namespace

Colour colourOfTeam(std::size_t side) {
    constexpr std::array<Colour, 6> colours{{{255, 168, 160, 255},
                                             {150, 205, 255, 255},
                                             {255, 218, 110, 255},
                                             {150, 228, 165, 255},
                                             {214, 182, 255, 255},
                                             {255, 190, 125, 255}}};
    return colours.at(side % colours.size());
}

Rect showScoreboard(ScreenContext& context, Game& game, const RoundLabels& labels, const Phrase& footer) {
    Ui& ui = context.ui;
    constexpr float scoresHeight = tall::header + space::wide;

    const std::vector<Button> menu{
        {{"menu"}, tr("Menu"), [&] { context.navigator.goTo(Place::Home); }, Face::Soft}};
    const std::vector<Button> actions = headerButtons(context, game, labels);
    const Bars bars = showBars(context, ui.upright() ? scoresHeight + tall::button : scoresHeight, footer,
                               Remarks::Elsewhere);
    const auto [top, below] = columnOf(bars.header.inset(0, space::tight), space::tight, fill(),
                                       Extent(scoresHeight - space::snug).onlyIf(ui.upright()));
    // In a narrow header, the buttons are stacked.
    const bool stacked = !ui.upright() && top.w < measure::page;
    Extent actionsWidth = stacked ? Extent() : widthOf(ui, actions, tall::control);
    for (const Button& action : actions)
        actionsWidth = largerOf(actionsWidth, widthOf(ui, {action}, tall::control));
    const auto [left, middle, right] =
        rowOf(top, space::normal, widthOf(ui, menu, tall::control).natural, fill(), actionsWidth.natural);
    showButtons(ui, left.limited(left.w, tall::control), menu);
    showScores(context, game, labels, ui.upright() ? below : middle);
    if (stacked)
        for (std::size_t i = 0; i < actions.size(); ++i)
            showButtons(ui, right.row(i, actions.size(), space::tight), {actions[i]});
    else
        showButtons(ui, right.limited(right.w, tall::control), actions);
    return bars.body;
}

} // namespace hangman::screens
