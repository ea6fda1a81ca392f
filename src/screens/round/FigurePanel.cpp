#include "screens/round/FigurePanel.hpp"

#include "coach/Review.hpp"
#include "modes/journey/JourneyMode.hpp"
#include "screens/shell/Choosing.hpp"
#include "ui/Marks.hpp"
#include "wording/Terms.hpp"

namespace hangman::screens {

using namespace ui;
using namespace views;

namespace {

void changeFigure(Stage& stage) {
    const std::vector<std::string>& names = stage.figureNames();
    const auto place =
        static_cast<std::size_t>(std::ranges::find(names, stage.settings.figure) - names.begin());
    stage.chooseFigure(names.at((place + 1) % names.size()));
    stage.ui.cue(Cue::Press);
    stage.ui.announce(titled(stage.figure().title));
}

void drawPerks(Ui& ui, Rect rect, const std::vector<Perk>& perks) {
    rect = rect.limited(rect.h * 1.2F * toFloat(perks.size()), rect.h);
    for (std::size_t i = 0; i < perks.size(); ++i)
        ui.picture(perks[i].icon, rect.column(i, perks.size()).inset(pen::thin));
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
    if (game.billing().day)
        m_par.start([round = game.round(), lexicon = game.lexicon()] { return parOf(round, *lexicon); });
}

void FigurePanel::showClock(Ui& ui, Game& game, Rect rect) {
    constexpr int lastSeconds = 3;
    constexpr double pulseSeconds = 0.7;
    const Countdown& countdown = *game.countdown();
    const auto seconds = static_cast<int>(std::ceil(countdown.left()));
    const bool urgent = seconds <= lastSeconds;
    if (std::exchange(m_secondsLeft, seconds) != seconds && urgent) {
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
    return joined({round.over() || !game.earnsPoints()
                       ? Phrase()
                       : trn("Worth {count} point now", "Worth {count} points now", points),
                   misses == nullptr ? Phrase() : trn("Par: {count} miss", "Par: {count} misses", *misses)},
                  " · ");
}

void FigurePanel::show(Stage& stage, Game& game, Rect area, Player player) {
    Ui& ui = stage.ui;
    const Round& round = game.round();
    const Journey* journey = journeyOf(game.deal());
    const Extent clockHeight = Extent(tall::line).onlyIf(game.countdown() != nullptr);
    const Extent stakesHeight = ui.lineOf(role::note).onlyIf(game.earnsPoints() || game.billing().day);
    const Extent perksHeight = Extent(tall::line).onlyIf(journey != nullptr && !journey->perks.empty());
    const Extent playerHeight = Extent(tall::control).onlyIf(player == Player::ShownHere);
    const Extent dotsHeight = livesHeight - space::snug;
    const auto [figure, status] =
        ui.upright()
            ? rowOf(area, 0, fill(), fill())
            : columnOf(area, space::snug, fill(),
                       sumOf(pen::thin, {clockHeight, dotsHeight, stakesHeight, perksHeight, playerHeight}));
    const auto [clock, lives, stakes, perks, who] =
        columnOf(status.limited(measure::side + tall::header, status.h), pen::thin, clockHeight, dotsHeight,
                 stakesHeight, perksHeight, playerHeight);
    if (player == Player::ShownHere)
        showPlayerButton(stage, game.player(), who.limited(widthOfPlayer(ui, game.player()).full(), who.h));
    if (game.countdown() != nullptr)
        showClock(ui, game, clock);
    if (const auto route = game.billing().route)
        drawLives(ui, lives, std::max(round.rules().lives, route->lives), route->lives,
                  describeLives(route->lives));
    else
        drawLives(ui, lives, round.rules().lives, round.lives(), describeLives(round));
    ui.label(describeStakes(ui, game), stakes, role::note.bold().in(Ink::Accent));
    if (journey != nullptr)
        drawPerks(ui, perks, journey->perks);
    if (ui.interact({"change-figure"}, tr("Change the figure"), figure, Ui::Role::Repeater).activated)
        changeFigure(stage);
    m_figure.show(ui, stage.figure(), figure, round.rules().lives, round.livesLost(), endingOf(round));
}

} // namespace hangman::screens
