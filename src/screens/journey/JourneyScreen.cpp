#include "screens/journey/JourneyScreen.hpp"

#include "screens/journey/JourneyMap.hpp"
#include "screens/round/Restart.hpp"
#include "screens/shell/Art.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/Playing.hpp"
#include "views/Celebration.hpp"
#include "views/FigureView.hpp"

namespace hangman::screens {

using namespace ui;

namespace {

Tile tileOf(ScreenContext& context, const Perk& perk, std::size_t index) {
    return {{"perk", index},
            "",
            titled(perk.title),
            titled(perk.description),
            Ink::Muted,
            [&context, perk](Rect rect) { drawPerkIcon(context, perk.name, perk.icon, rect); }};
}

const Journey& journeyBeingPlayed(const Game& game) {
    if (const Journey* journey = journeyOf(game.deal()))
        return *journey;
    throw std::logic_error("The map opens only from a Journey.");
}

} // namespace

JourneyScreen::JourneyScreen(Game& game, JourneyRules rules)
    : m_game(game), m_rules(std::move(rules)), m_journey(journeyBeingPlayed(game)),
      m_step(!game.round().over() ? Step::CarryOn
             : m_journey.over()   ? Step::Summary
                                  : Step::ChoosePerk) {
    if (m_step == Step::CarryOn)
        m_journey.lives = game.round().lives();
}

Phrase JourneyScreen::footer() const {
    const Phrase canStop = tr("You can stop now and carry on later");
    if (m_step == Step::ChoosePerk || m_step == Step::ChoosePath)
        return hints({tr("Click one or press its number"), canStop});
    return m_step == Step::CarryOn ? canStop
                                   : tr("The Journey has its own records, and its words go into your album");
}

void JourneyScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    m_openedAt = m_openedAt.value_or(ui.time());
    const Phrase purse = joined({trn("{count} life", "{count} lives", m_journey.lives),
                                 trn("{count} point", "{count} points", m_journey.points())},
                                " · ");
    const Rect body = showPage(
        context, {m_journey.date ? tr("Today’s Journey") : titled(m_journey.level.title),
                  footer(),
                  {},
                  {},
                  [&](Rect spare) {
                      showSpokenText(ui, spare, {{purse, role::body.bold().right().in(Ink::Accent)}});
                  }});
    const auto [map, area] =
        columnOf(body.limited(measure::page, body.h), space::snug, heightOfJourneyMap(ui), fill());
    drawJourneyMap(context, map, m_journey);
    switch (m_step) {
    case Step::ChoosePerk:
        return showPerkChoice(context, area);
    case Step::ChoosePath:
        return showPathChoice(context, area);
    case Step::CarryOn:
        return showCarryOn(context, area);
    case Step::Summary:
        return showSummary(context, area);
    }
}

void JourneyScreen::showPack(ScreenContext& context, Rect rect) const {
    const std::vector<Perk>& perks = m_journey.perks;
    rect = rect.limited(rect.h * 1.2F * toFloat(perks.size()), rect.h);
    for (std::size_t i = 0; i < perks.size(); ++i)
        drawPerkIcon(context, perks[i].name, perks[i].icon, rect.column(i, perks.size()));
}

void JourneyScreen::goOnward(ScreenContext& context) {
    play(context, m_game, journeyOnward(m_rules, m_journey), Game::IfHalfPlayed::StartAgain);
}

std::optional<std::size_t> JourneyScreen::showChoice(ScreenContext& context, Rect area,
                                                     const Phrase& question,
                                                     const std::vector<Tile>& tiles) const {
    Ui& ui = context.ui;
    const auto [heading, cards, carried] =
        columnOf(area, space::snug, tall::control,
                 Extent(ui.upright() ? 3 * tall::tile : 2 * tall::tile + space::wide),
                 Extent(tall::control).onlyIf(!m_journey.perks.empty()));
    showSpokenText(ui, heading, {{question, role::title}});
    showPack(context, carried);
    std::optional<std::size_t> chosen;
    const std::optional<Typed> typed = ui.takeTyped();
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const Rect rect = ui.upright() ? cards.row(i, tiles.size(), space::snug)
                                       : cards.column(i, tiles.size(), space::roomy);
        if (showTile(ui, tiles[i], rect) || (typed && typed->character == U'1' + i))
            chosen = i;
        ui.label(number(i + 1), {rect.right() - tall::line, rect.y + space::tight, space::wide, space::wide},
                 role::caption);
        ui.spokenText(joined({number(i + 1), tiles[i].title, tiles[i].caption}, ". "));
    }
    return chosen;
}

void JourneyScreen::showPerkChoice(ScreenContext& context, Rect area) {
    const std::vector<Perk> offers = m_journey.offers(m_rules);
    std::vector<Tile> tiles;
    tiles.reserve(offers.size());
    for (const Perk& perk : offers)
        tiles.push_back(tileOf(context, perk, tiles.size()));
    const auto chosen = showChoice(context, area, tr("Choose one to take with you"), tiles);
    if (chosen)
        m_journey.take(offers[*chosen]);
    else if (!offers.empty())
        return;
    if (m_journey.paths(*context.library.words(m_journey.language)).size() > 1)
        m_step = Step::ChoosePath;
    else
        goOnward(context);
}

void JourneyScreen::showPathChoice(ScreenContext& context, Rect area) {
    const std::vector<Journey::Stop> paths = m_journey.paths(*context.library.words(m_journey.language));
    std::vector<Tile> tiles;
    tiles.reserve(paths.size());
    for (const Journey::Stop& path : paths)
        tiles.push_back({{"path", tiles.size()}, path.icon, titled(path.category)});
    if (const auto chosen = showChoice(context, area, tr("Which way now?"), tiles)) {
        m_journey.stops.at(m_journey.playedStops.size()) = paths[*chosen];
        goOnward(context);
    }
}

void JourneyScreen::showCarryOn(ScreenContext& context, Rect area) {
    Ui& ui = context.ui;
    const auto [pack, buttons] = columnOf(area, space::normal, fill(), tall::button);
    const std::vector<Perk>& perks = m_journey.perks;
    const std::size_t columns = std::clamp<std::size_t>(perks.size(), 1, ui.upright() ? 2 : 3);
    const std::size_t rows = (perks.size() + columns - 1) / columns;
    const Rect shelf =
        pack.limited(toFloat(columns) * (measure::side + tall::control), toFloat(rows) * tall::tile);
    // A full pack in a small window has room for names only. The round still explains each perk.
    const bool crowded = rows > 2 && shelf.w < toFloat(columns) * (measure::side + tall::line);
    for (std::size_t i = 0; i < perks.size(); ++i) {
        Tile tile = tileOf(context, perks[i], i);
        if (crowded)
            tile.caption = {};
        drawTile(ui, tile, shelf.cell(i, columns, rows, space::snug));
        ui.spokenText(joined({titled(perks[i].title), titled(perks[i].description)}, ". "));
    }
    if (perks.empty())
        showSpokenText(ui, pack,
                       {{tr("Win this word to choose your first perk."), role::lead.muted().wrapped()}});
    showButtons(ui, buttons.limited(measure::narrow, buttons.h),
                {{{"levels"}, tr("Levels"), [&] { context.navigator.goTo(Place::JourneyLevels); }},
                 {{"carry-on"},
                  tr("Carry on"),
                  [&] { context.navigator.backToRound(); },
                  Face::Primary,
                  Key::Enter}});
}

void JourneyScreen::showSummary(ScreenContext& context, Rect area) {
    // Waits briefly, so that an extra z pressed on the last result does not dismiss the summary.
    constexpr double settleSeconds = 1;
    Ui& ui = context.ui;
    const JourneyRecords& records = m_game.records().winnings.journeys;
    const int points = m_journey.points();
    const int level = m_journey.level.number;
    const bool opens = m_journey.finished() && !m_journey.date && level < std::ssize(m_rules.levels);
    const Rect inside = showCard(ui, area.limited(measure::reading, measure::side));
    const auto [top, buttons] = columnOf(inside, space::normal, fill(), tall::mainButton);
    const float side = std::min(top.h, top.w / 5);
    const auto [picture, middle, beaten] =
        rowOf(top, space::normal, side, fill(), Extent(side).onlyIf(m_journey.finished()));
    views::drawArt(ui, context.artwork.icon(m_journey.finished() ? "trophy" : "tent"), picture);
    if (m_journey.finished()) {
        views::showPortrait(ui, context.artwork.dodger(), beaten, Mood::Lost, *m_openedAt);
        views::showConfettiShower(ui, *m_openedAt);
    }
    const auto [text, pack] =
        columnOf(middle, space::tight, fill(), Extent(tall::line).onlyIf(!m_journey.perks.empty()));
    const bool best =
        !m_journey.date && records.begun > 1 && points > 0 && points >= records.at(level).bestPoints;
    showSpokenText(
        ui, text,
        {{m_journey.finished() ? tr("You made it all the way!")
                               : tr("Your Journey ends at stop {stop}", {{"stop", m_journey.stopsWon() + 1}}),
          role::title.wrapped()},
         {joined({trn("{count} point", "{count} points", points), best ? tr("Your best yet!") : Phrase()},
                 " · "),
          role::lead.bold().in(Ink::Accent)},
         {opens ? tr("Next level: {level}",
                     {{"level", titled(m_rules.levels[static_cast<std::size_t>(level)].title)}})
                : Phrase(),
          role::body}},
        pen::thin);
    showPack(context, pack);

    const auto goOn = [&] {
        if (m_journey.date)
            playOrdinaryRound(context, m_game);
        else
            play(context, m_game, newJourney(m_rules, opens ? level + 1 : level),
                 Game::IfHalfPlayed::StartAgain);
    };
    const std::string shared =
        m_journey.date == records.day.date ? records.day.shareText() : m_journey.shareText();
    showButtons(ui, buttons,
                {{{"copy"}, tr("Copy result"), [&] { copyResult(context, shared); }},
                 {{"levels"}, tr("Levels"), [&] { context.navigator.goTo(Place::JourneyLevels); }},
                 {{"done"},
                  tr("Done"),
                  [&] { playOrdinaryRound(context, m_game); },
                  m_journey.date ? Face::Primary : Face::Outline},
                 {{"set-out"},
                  m_journey.date ? Phrase()
                  : opens        ? tr("Go on ({restartKey})")
                                 : tr("Go again ({restartKey})"),
                  goOn,
                  Face::Primary}});
    if (const auto typed = ui.takeTyped();
        typed && isRestartKey(*typed) && ui.time() > *m_openedAt + settleSeconds)
        goOn();
}

} // namespace hangman::screens
