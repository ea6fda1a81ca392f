#include "screens/round/RoundHeader.hpp"

#include "screens/home/LanguageScreen.hpp"
#include "screens/round/ModeControls.hpp"
#include "screens/round/Scoreboard.hpp"
#include "screens/shell/Art.hpp"
#include "screens/shell/Choosing.hpp"
#include "screens/shell/Page.hpp"

namespace hangman::screens {

using namespace ui;

namespace {

std::vector<Extent> statWidths(Ui& ui, const std::vector<Stat>& stats) {
    std::vector<Extent> widths;
    widths.reserve(stats.size());
    for (const Stat& stat : stats)
        widths.push_back(largerOf(ui.widthOf(stat.name, role::caption).atMost(tall::tile + space::wide),
                                  ui.widthOf(stat.value, role::lead.bold()))
                             .padded(space::snug)
                             .stretching());
    return widths;
}

void showSmallStats(Ui& ui, Rect area, const std::vector<Stat>& stats, Ink ink) {
    const std::vector<Rect> cells = row(area, 0, statWidths(ui, stats));
    for (std::size_t i = 0; i < stats.size(); ++i)
        showParagraphs(ui, cells[i].inset(pen::thick),
                       {{stats[i].name, role::caption.elided()}, {stats[i].value, role::lead.bold().in(ink)}},
                       0);
}

Extent widthOfStats(Ui& ui, const std::vector<Stat>& stats) {
    return sumOf(0, statWidths(ui, stats)).stretching(0);
}

Phrase captionOfDailySign(const Ui& ui) {
    return ui.canvas().w > measure::page ? tr("Today’s word is waiting") : Phrase();
}

void showDailySign(ScreenContext& context, Rect rect) {
    const Pressable control =
        pressable(context.ui, {"daily-sign"}, tr("Today’s word is waiting"), rect, Face::Quiet);
    Rect inside = rect.inset(space::snug, space::tight);
    drawDailyIcon(context, inside.cutLeft(space::wide + space::tight, space::tight).inset(0, -space::tight));
    context.ui.label(captionOfDailySign(context.ui), inside, role::caption.in(control.ink));
    if (control.pressed)
        context.navigator.goTo(Place::Daily);
}

} // namespace

RoundFrame showRoundHeader(ScreenContext& context, Game& game, const Phrase& footer) {
    Ui& ui = context.ui;
    const RoundLabels labels = game.labels();
    if (labels.sideInTurn)
        return {showScoreboard(context, game, labels, footer), true};
    const bool dailyWaits = game.traits().follows == Follows::WholeChoice && game.deal().source.builtIn() &&
                            !game.records().dailies.contains(game.today());

    const Extent signWidth =
        sumOf(space::tight, {space::wide + space::tight, ui.widthOf(captionOfDailySign(ui), role::caption)})
            .padded(space::snug);
    // The language button shows until the first round is over, since a new player may not read this language.
    const Extent globeWidth =
        Extent(tall::control)
            .onlyIf(game.records().rounds == 0 && game.traits().follows == Follows::WholeChoice);
    const Bars bars =
        showBars(context, ui.upright() ? tall::header + tall::button : tall::header, footer,
                 Remarks::Elsewhere, sumOf(space::tight, {signWidth.onlyIf(dailyWaits), globeWidth}));
    const auto [sign, globe] = rowOf(bars.corner, space::tight, signWidth.onlyIf(dailyWaits), globeWidth);

    const std::vector<Button> buttons = headerButtons(context, game, labels);
    const Extent buttonsWidth = widthOf(ui, buttons, tall::control).onlyIf(!buttons.empty());
    std::vector<Stat> scores;
    for (const Score& score : labels.scores)
        scores.push_back({score.side, number(score.points)});

    const std::vector<Button> menu{
        {{"menu"}, tr("Menu"), [&] { context.navigator.goTo(Place::Home); }, Face::Soft}};

    const auto [top, below] =
        columnOf(bars.header.inset(0, space::tight), 0, fill(), fill().onlyIf(ui.upright()));
    const Extent menuWidth = widthOf(ui, menu, tall::control);
    const Extent statsWidth = widthOfStats(ui, labels.stats).stretching(0.25F).onlyIf(!ui.upright());
    const Caption caption =
        sumOf(space::normal, {menuWidth, widthOfDifficulty(ui, game.choice(), Caption::Shown), statsWidth})
                    .natural <= top.w * 1.05F
            ? Caption::Shown
            : Caption::LeftOut;
    const Extent middleWidth =
        labels.offersDifficulty ? widthOfDifficulty(ui, game.choice(), caption) : widthOfStats(ui, scores);
    const Extent playerWidth = widthOfPlayer(ui, game.player());
    // The spelling board has no figure to show the player under, so the header always does it.
    const bool playerShown =
        labels.board == Board::Spelling || !scores.empty() ||
        sumOf(space::normal, {menuWidth, middleWidth, buttonsWidth, playerWidth, statsWidth}).natural <=
            top.w;
    const auto [left, middle, own, spare, player, right] =
        rowOf(top, space::normal, menuWidth, middleWidth, buttonsWidth, fill(),
              playerWidth.onlyIf(playerShown && scores.empty()), statsWidth);
    showButtons(ui, left.limited(left.w, tall::control), menu);
    if (labels.offersDifficulty) {
        showDifficulty(context, game, middle.limited(middle.w, tall::button), caption);
    } else if (!scores.empty()) {
        ui.box(middle, corner::control, Ink::Ground);
        showSmallStats(ui, middle, scores, Ink::Accent);
    }
    showSmallStats(ui, ui.upright() ? below : right, labels.stats, Ink::Text);
    if (playerShown && scores.empty())
        showPlayerButton(context, game.player(), player.limited(player.w, tall::control));
    showButtons(ui, own.limited(own.w, tall::control), buttons);
    return {bars.body, playerShown, sign, globe};
}

void showFooterControls(ScreenContext& context, const RoundFrame& frame) {
    if (frame.dailySign.w > 0)
        showDailySign(context, frame.dailySign);
    if (frame.globe.w > 0)
        showLanguageButton(context, frame.globe);
}

} // namespace hangman::screens
