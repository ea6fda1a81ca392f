#include "screens/round/FigurePanel.hpp"

#include "coach/Review.hpp"
#include "screens/shell/Art.hpp"
#include "screens/shell/Choosing.hpp"
#include "ui/Marks.hpp"
#include "wording/Terms.hpp"

namespace hangman::screens {

using namespace ui;
using namespace views;

namespace {

// Returns the badge that has the pointer or the focus.
const Badge* showBadges(ScreenContext& context, Rect rect, const std::vector<Badge>& badges, double movedAt) {
    constexpr double bounceSeconds = 1.2;
    Ui& ui = context.ui;
    rect = rect.limited(rect.h * 1.15F * toFloat(badges.size()), rect.h);
    const Badge* asked = nullptr;
    for (std::size_t i = 0; i < badges.size(); ++i) {
        const Badge& badge = badges[i];
        Rect place = rect.column(i, badges.size());
        const Interaction interaction = ui.interact({"badge", i}, badge.title, place);
        ui.detail(badge.description);
        asked = interaction.hovered || interaction.focused ? &badge : asked;
        if (badge.acting) {
            const float share = ui.progress(movedAt, bounceSeconds);
            ui.outline(place, corner::control, Ink::Accent, pen::thin);
            place.y -= space::wide * std::abs(std::sin(3 * pi * share)) * (1 - share);
        }
        drawPerkIcon(context, badge.icon, badge.emoji, place.inset(pen::thick));
    }
    return asked;
}

// A perk explains itself when it is asked to, and gives its name when it acts.
void showNoteOnPerks(Ui& ui, Rect figure, const std::vector<Badge>& badges, const Badge* asked) {
    std::vector<Phrase> acting;
    acting.reserve(badges.size());
    for (const Badge& badge : badges)
        acting.push_back(badge.acting ? badge.title : Phrase());
    const Phrase names = asked != nullptr ? asked->title : joined(std::move(acting), " · ");
    if (names.empty())
        return;
    const std::vector<Paragraph> words{
        {names, role::note.bold().in(Ink::Accent).wrapped()},
        {asked != nullptr ? asked->description : Phrase(), role::note.wrapped()}};
    const float width = std::min(
        figure.w,
        asked != nullptr ? measure::side : ui.widthOf(names, role::note.bold()).padded(space::roomy).full());
    const Rect note =
        figure.limited(width, figure.h)
            .cutBottom(std::min(
                figure.h, heightOf(ui, words, width - 2 * space::normal, 0).padded(space::tight).natural));
    card(ui, note);
    showSpokenText(ui, note.inset(space::normal, pen::thin), words, 0);
}

} // namespace

void changeFigure(ScreenContext& context, const std::string& current) {
    const std::vector<std::string>& names = context.settingsFile.figures();
    const auto place = static_cast<std::size_t>(std::ranges::find(names, current) - names.begin());
    chooseFigure(context, names.at((place + 1) % names.size()));
    context.ui.cue(Cue::Press);
    context.ui.announce(titled(context.figure().title));
}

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
    return joined(
        {round.over() || !game.deal().earnsPoints()
             ? Phrase()
             : trn("Worth {count} point now", "Worth {count} points now", points),
         misses == nullptr ? Phrase() : trn("Coach: {count} miss", "Coach: {count} misses", *misses)},
        " · ");
}

void FigurePanel::show(ScreenContext& context, Game& game, Rect area, Player player, double movedAt) {
    constexpr double secondsForEachLife = 0.7;
    Ui& ui = context.ui;
    const Round& round = game.round();
    const RoundLabels labels = game.labels();
    const Extent clockHeight = Extent(tall::line).onlyIf(game.countdown() != nullptr);
    const Extent stakesHeight = ui.lineOf(role::note).onlyIf(game.deal().earnsPoints() || labels.hasPar);
    const Extent badgesHeight = Extent(tall::control).onlyIf(!labels.badges.empty());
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
        drawLives(ui, lives, std::max(round.rules().lives, *own), *own, describeLives(*own),
                  {labels.livesWonBack,
                   labels.livesWonBack > 0
                       ? ui.progress(movedAt + secondsForEachLife, secondsForEachLife * labels.livesWonBack)
                       : 1});
    else
        drawLives(ui, lives, round.rules().lives, round.lives(), describeLives(round));
    const Phrase livesBack = trn("{count} life back", "{count} lives back", labels.livesWonBack);
    if (labels.livesWonBack > 0)
        showSpokenText(ui, stakes, {{livesBack, role::note.bold().in(Ink::Good)}});
    else
        ui.label(describeStakes(ui, game), stakes, role::note.bold().in(Ink::Accent));
    const Badge* asked = showBadges(context, badges, labels.badges, movedAt);
    if (ui.interact({"change-figure"}, tr("Change the figure"), figure, Ui::Role::Repeater).activated)
        changeFigure(context, context.settings.figure);
    Dress dress = dressOf(context, game);
    if (!labels.scene.empty())
        dress.scene = &context.artwork.scene(labels.scene);
    m_figure.show(ui, context.figure(), figure, round.rules().lives, round.livesLost(), endingOf(round),
                  dress);
    showNoteOnPerks(ui, figure, labels.badges, asked);
}

} // namespace hangman::screens
