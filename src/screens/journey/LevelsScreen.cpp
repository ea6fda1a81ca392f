#include "screens/journey/LevelsScreen.hpp"

#include "modes/journey/JourneyMode.hpp"
#include "screens/shell/Art.hpp"
#include "screens/shell/Dialogs.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/Playing.hpp"
#include "ui/Marks.hpp"

namespace hangman::screens {

using namespace ui;

namespace {

std::optional<Journey> waitingJourney(Game& game, const DealFilter& kind) {
    const std::optional<Deal> deal = game.halfPlayed(kind);
    return deal ? std::optional(*journeyOf(*deal)) : std::nullopt;
}

Phrase describeWaiting(const Journey& journey) {
    return tr("Paused at stop {stop} of {stops}",
              {{"stop", journey.stopsWon() + 1}, {"stops", journeyStops}});
}

// Between two words, the next step is on the map.
void goOnWith(ScreenContext& context, Game& game, const Journey& journey) {
    carryOn(context, game, journeyLike(journey));
    if (journeyOf(game.deal()) != nullptr && game.round().over())
        context.navigator.goTo(ToModeScreen{journeyModeName});
}

} // namespace

Phrase newsOfJourney(Game& game) {
    const JourneyRecords& records = game.records().winnings.journeys;
    for (const DealFilter& kind : {dayJourney(game.today()), levelJourney()})
        if (const auto waiting = waitingJourney(game, kind))
            return describeWaiting(*waiting);
    if (records.finished > 0)
        return trn("Best: {count} point", "Best: {count} points", records.bestPoints);
    return records.bestStop == 0
               ? tr("Your lives must last for eight words")
               : tr("Most words won: {won} of {total}", {{"won", records.bestStop}, {"total", journeyStops}});
}

LevelsScreen::LevelsScreen(Game& game, JourneyRules rules)
    : m_game(game), m_rules(std::move(rules)), m_waiting(waitingJourney(game, levelJourney())),
      m_waitingToday(waitingJourney(game, dayJourney(game.today()))) {
    for (const JourneyLevel& level : m_rules.levels)
        if (m_waiting ? m_waiting->level.number == level.number
                      : game.records().winnings.journeys.isOpen(level.number))
            m_chosen = level.number;
    m_pager.turnTo(static_cast<std::size_t>(m_chosen - 1));
}

void LevelsScreen::show(ScreenContext& context) {
    constexpr std::size_t levelsShown = 6;
    Ui& ui = context.ui;
    const Rect body =
        showPage(context, {tr("Journey"),
                           tr("Your lives must last for eight words. Finish a level to open the next.")});
    const auto [levels, actions] =
        columnOf(body.limited(measure::widest, body.h), space::normal, fill(),
                 ui.upright() ? 2 * tall::header + space::wide : tall::header + space::wide);
    const std::size_t columns = ui.upright() || levels.w < measure::reading ? levelsShown / 2 : levelsShown;
    const float rows = toFloat(levelsShown / columns);
    const float room = levels.h - (m_rules.levels.size() > levelsShown ? tall::button : 0);
    for (const Pager::Item& item :
         m_pager.show(ui, m_rules.levels.size(), levels,
                      {(room + space::snug) / rows - space::snug - 1, columns, space::snug})) {
        // In one row, each level stands a little higher than the last.
        const float height = std::min(item.rect.h, item.rect.w * 1.2F + tall::tile + space::normal);
        const float climb = rows > 1 ? 0.5F : toFloat(item.index % columns) / toFloat(columns - 1);
        showLevel(context, m_rules.levels[item.index],
                  {item.rect.x, item.rect.y + (item.rect.h - height) * (1 - climb), item.rect.w, height});
    }
    const auto [today, start] =
        ui.upright() ? columnOf(actions, space::snug, fill(1.4F), fill())
                     : rowOf(actions.limited(measure::page, actions.h), space::roomy, fill(), fill());
    showToday(context, today);
    showStart(context, start.limited(start.w, tall::header));
}

void LevelsScreen::showLevel(ScreenContext& context, const JourneyLevel& level, Rect rect) {
    Ui& ui = context.ui;
    const JourneyRecords& records = m_game.records().winnings.journeys;
    const bool open = records.isOpen(level.number);
    const bool chosen = level.number == m_chosen;
    const int best = records.at(level.number).bestPoints;
    const Phrase record = best > 0 ? trn("Best: {count} point", "Best: {count} points", best) : Phrase();
    const Interaction interaction =
        ui.interact({"level", static_cast<std::size_t>(level.number)}, titled(level.title), rect);
    ui.detail(joined({titled(level.description), record,
                      chosen ? tr("chosen")
                      : open ? Phrase()
                             : trIn("level", "locked")},
                     ". "));
    ui.draw(Box{rect, corner::card, ui.theme()[open ? Ink::Card : Ink::Bar],
                ui.theme()[chosen || (open && interaction.hovered) ? Ink::Accent : Ink::Edge],
                chosen ? 2 * pen::thin : pen::thin});
    const Rect inside = rect.inset(space::snug);
    const auto [scene, text] = inside.w > 1.2F * inside.h
                                   ? rowOf(inside, space::snug, inside.w * 0.36F, fill())
                                   : columnOf(inside, space::tight, fill(), tall::tile - space::tight);
    views::drawArt(ui, context.artwork.scene(level.scene), scene);
    if (!open) {
        ui.draw(Box{scene, corner::small, ui.theme()[Ink::Bar].faded(0.55F)});
        views::drawArt(ui, context.artwork.icon("lock"), scene.limited(tall::button, tall::button));
    } else if (records.at(level.number).finished > 0) {
        views::drawArt(ui, context.artwork.icon("trophy"),
                       Rect::around(scene.at(0.5F, 0.5F), scene.w / 2, scene.w / 2));
    }
    showParagraphs(
        ui, text,
        {{titled(level.title), role::body.bold()},
         {joined({titled(level.description), trn("{count} life", "{count} lives", m_rules.livesAt(level))},
                 "\n"),
          role::caption.wrapped()},
         {record, role::caption.bold().in(Ink::Accent)}},
        0);
    if (interaction.activated && open) {
        ui.cue(Cue::Press);
        m_chosen = level.number;
    } else if (interaction.activated) {
        context.remark = tr("Finish the level before this one first.");
    }
}

void LevelsScreen::showToday(ScreenContext& context, Rect rect) {
    const JourneyRecords& records = m_game.records().winnings.journeys;
    const bool done = !m_waitingToday && records.hasTried(m_game.today());
    const Phrase caption =
        m_waitingToday ? describeWaiting(*m_waitingToday)
        : done
            ? joined({trn("{count} point", "{count} points", records.day.points), tr("Copy result")}, " · ")
            : tr("The same for everyone. You get one try");
    if (!showTile(context.ui,
                  {{"today"},
                   "",
                   tr("Today’s Journey"),
                   caption,
                   Ink::Muted,
                   [&](Rect icon) { drawDailyIcon(context, icon); }},
                  rect))
        return;
    if (done)
        copyResult(context, records.day.shareText());
    else if (m_waitingToday)
        goOnWith(context, m_game, *m_waitingToday);
    else
        play(context, m_game, journeyOfDay(m_rules, m_game.today()));
}

void LevelsScreen::showStart(ScreenContext& context, Rect rect) {
    const auto setOut = [this](ScreenContext& later) {
        play(later, m_game, newJourney(m_rules, m_chosen), Game::IfHalfPlayed::StartAgain);
    };
    const auto start = [&] {
        if (m_waiting)
            askWhether(context, tr("Start a new Journey?"), tr("This will end your Journey."),
                       {{tr("Start again"), setOut}});
        else
            setOut(context);
    };
    const bool resumes = m_waiting && m_waiting->level.number == m_chosen;
    showButtons(context.ui, rect,
                {{{"set-out"},
                  resumes ? tr("Start again") : tr("Start"),
                  start,
                  resumes ? Face::Outline : Face::Primary,
                  resumes ? std::nullopt : std::optional(Key::Enter)},
                 {{"carry-on"},
                  resumes ? tr("Carry on") : Phrase(),
                  [&] { goOnWith(context, m_game, m_waiting.value()); },
                  Face::Primary,
                  resumes ? std::optional(Key::Enter) : std::nullopt}});
}

} // namespace hangman::screens
