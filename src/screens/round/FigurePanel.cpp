#include "screens/round/FigurePanel.hpp"

#include "coach/Review.hpp"
#include "screens/shell/Choosing.hpp"
#include "ui/Marks.hpp"
#include "wording/Terms.hpp"

namespace hangman::screens {

using namespace ui;
using namespace views;

namespace {

void changeFigure(ScreenContext& context) {
    const std::vector<std::string>& names = context.settingsFile.figures();
    const auto place =
        static_cast<std::size_t>(std::ranges::find(names, context.settings.figure) - names.begin());
    chooseFigure(context, names.at((place + 1) % names.size()));
    context.ui.cue(Cue::Press);
    context.ui.announce(titled(context.figure().title));
}

void drawBadges(Ui& ui, Rect rect, const std::vector<std::string>& badges) {
    rect = rect.limited(rect.h * 1.2F * toFloat(badges.size()), rect.h);
    for (std::size_t i = 0; i < badges.size(); ++i)
        ui.picture(badges[i], rect.column(i, badges.size()).inset(pen::thin));
}

} // namespace

std::optional<Mood> endingOf(const Round& round) {
    if (!round.over())
        return std::nullopt;
    return round.status() == Status::Won || round.position().solved() ? Mood::Won : Mood::Lost;
}

void FigurePanel::reset(Game& game) {
    m_figure.reset();
    m_par = {};
    if (game.labels().hasPar)
        m_par.start([round = game.round(), lexicon = game.lexicon()] { return parOf(round, *lexicon); });
}

void FigurePanel::showClock(Ui& ui, Game& game, Rect rect) {
    constexpr int lastSeconds = 3;
    constexpr double pulseSeconds = 0.7;
    const Countdown& countdown = *game.countdown();
    const auto seconds = static_cast<int>(std::ceil(countdown.left()));
    const bool urgent = seconds <= lastSeconds;
    if (m_secondsLeft.changedTo(seconds) && urgent) {
        m_tickedAt = ui.time();
        ui.cue(Cue::Tick);
    }
    const Ink ink = urgent ? Ink::Bad : Ink::Accent;
    const Phrase title = titled(game.round().rules().title);
    const auto [name, bar, time] =
        rowOf(rect, space::snug, ui.widthOf(title, role::note.bold()).atMost(rect.w / 2),
              fill().atLeast(tall::line),
              ui.widthOf(inSeconds(std::max(10.0, countdown.left())), role::lead.bold()));
    ui.label(title, name, role::note.bold().left().elided().in(ink));
    ui.label(inSeconds(countdown.left()), time, role::lead.bold().right().in(ink));
    drawBar(ui, bar.limited(bar.w, tall::bar), countdown.fraction(), ink);
    if (urgent)
        ui.outline(ui.canvas(), 0, Ink::Bad,
                   space::tight + space::snug * (1 - ui.progress(m_tickedAt, pulseSeconds)));
}

Phrase FigurePanel::describeStakes(Ui& ui, Game& game) {
    const Round& round = game.round();
    const int* misses = par(ui);
    const int points = game.deal().reward().points;
    return joined({round.over() || !game.deal().earnsPoints()
                       ? Phrase()
                       : trn("Worth {count} point now", "Worth {count} points now", points),
                   misses == nullptr ? Phrase() : trn("Par: {count} miss", "Par: {count} misses", *misses)},
                  " · ");
}

void FigurePanel::show(ScreenContext& context, Game& game, Rect area, Player player) {
    Ui& ui = context.ui;
    const Round& round = game.round();
    const RoundLabels labels = game.labels();
    const Extent clockHeight = Extent(tall::line).onlyIf(game.countdown() != nullptr);
    const Extent stakesHeight = ui.lineOf(role::note).onlyIf(game.deal().earnsPoints() || labels.hasPar);
    const Extent badgesHeight = Extent(tall::line).onlyIf(!labels.badges.empty());
    const Extent playerHeight = Extent(tall::control).onlyIf(player == Player::ShownHere);
    const Extent dotsHeight = livesHeight - space::snug;
    const auto [figure, status] =
        ui.upright()
            ? rowOf(area, 0, fill(), fill())
            : columnOf(area, space::snug, fill(),
                       sumOf(pen::thin, {clockHeight, dotsHeight, stakesHeight, badgesHeight, playerHeight}));
    const auto [clock, lives, stakes, badges, who] =
        columnOf(status.limited(measure::side + tall::header, status.h), pen::thin, clockHeight, dotsHeight,
                 stakesHeight, badgesHeight, playerHeight);
    if (player == Player::ShownHere)
        showPlayerButton(context, game.player(), who.limited(widthOfPlayer(ui, game.player()).full(), who.h));
    if (game.countdown() != nullptr)
        showClock(ui, game, clock);
    if (const auto own = labels.lives)
        drawLives(ui, lives, std::max(round.rules().lives, *own), *own, describeLives(*own));
    else
        drawLives(ui, lives, round.rules().lives, round.lives(), describeLives(round));
    ui.label(describeStakes(ui, game), stakes, role::note.bold().in(Ink::Accent));
    drawBadges(ui, badges, labels.badges);
    if (ui.interact({"change-figure"}, tr("Change the figure"), figure, Ui::Role::Repeater).activated)
        changeFigure(context);
    m_figure.show(ui, context.figure(), figure, round.rules().lives, round.livesLost(), endingOf(round));
}

} // namespace hangman::screens
