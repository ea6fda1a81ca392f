#include "screens/journey/JourneyScreen.hpp"

#include "screens/journey/JourneyMap.hpp"
#include "screens/round/Restart.hpp"
#include "screens/shell/Choosing.hpp"
#include "screens/shell/Page.hpp"
#include "views/Celebration.hpp"
#include "views/FigureView.hpp"
#include "wording/Terms.hpp"

namespace hangman::screens {

using namespace ui;

namespace {

Tile tileOf(const Perk& perk, std::size_t index) {
    return {{"perk", index}, perk.icon, titled(perk.title), titled(perk.description)};
}

Phrase describePack(const Journey& journey) {
    std::vector<Phrase> perks;
    perks.reserve(journey.perks.size());
    for (const Perk& perk : journey.perks)
        perks.push_back(verbatim(perk.icon));
    return perks.empty() ? Phrase() : tr("In your pack: {perks}", {{"perks", joined(std::move(perks))}});
}

} // namespace

Phrase newsOfJourney(Game& game) {
    const JourneyRecords& records = game.records().winnings.journeys;
    if (const auto waiting = game.halfPlayed(anyJourney()))
        return tr("Waiting at stop {stop} of {stops}",
                  {{"stop", journeyOf(*waiting)->stopsWon() + 1}, {"stops", journeyStops}});
    if (records.finished > 0)
        return trn("Best: {count} point", "Best: {count} points", records.bestPoints);
    return records.bestStop == 0
               ? tr("Eight words, one purse of lives")
               : tr("Best: stop {stop} of {stops}", {{"stop", records.bestStop}, {"stops", journeyStops}});
}

JourneyScreen::JourneyScreen(Game& game, Library& library, JourneyRules rules)
    : m_game(game), m_library(library), m_rules(std::move(rules)) {
    const std::optional<Deal> deal =
        journeyOf(game.deal()) != nullptr ? game.deal() : game.halfPlayed(anyJourney());
    if (!deal)
        return;
    m_journey = *journeyOf(*deal);
    m_step = !deal->round.over() ? Step::CarryOn : m_journey.over() ? Step::Summary : Step::ChoosePerk;
    if (m_step == Step::CarryOn)
        m_journey.lives = deal->round.lives();
}

Phrase JourneyScreen::footer() const {
    const Phrase canStop = tr("You can stop now and carry on later");
    if (m_step == Step::ChoosePerk || m_step == Step::ChoosePath)
        return hints({tr("1, 2 or 3 chooses"), canStop});
    return m_step == Step::CarryOn ? canStop
                                   : tr("The Journey has its own records, and its words go into your album");
}

void JourneyScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    m_openedAt = m_openedAt.value_or(ui.time());
    const Phrase purse = m_step == Step::SetOut
                             ? Phrase()
                             : joined({trn("{count} life", "{count} lives", m_journey.lives),
                                       trn("{count} point", "{count} points", m_journey.points())},
                                      " · ");
    const Rect body = showPage(
        context, {tr("Journey"), footer(), {}, {}, [&](Rect spare) {
                      showSpokenText(ui, spare, {{purse, role::body.bold().right().in(Ink::Accent)}});
                  }});
    const auto [map, area] =
        columnOf(body.limited(measure::page, body.h), space::snug, heightOfJourneyMap(ui), fill());
    drawJourneyMap(ui, map, m_journey);
    switch (m_step) {
    case Step::SetOut:
        return showSetOut(context, area);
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

void JourneyScreen::setOut(ScreenContext& context) {
    play(context, m_game, newJourney(m_rules), Game::IfHalfPlayed::StartAgain);
}

void JourneyScreen::goOnward(ScreenContext& context) {
    play(context, m_game, journeyOnward(m_rules, m_journey), Game::IfHalfPlayed::StartAgain);
}

void JourneyScreen::showSetOut(ScreenContext& context, Rect area) {
    const Rect inside = showCard(context.ui, area.limited(measure::reading, measure::side + tall::header));
    const auto [top, buttons] = columnOf(inside, space::normal, fill(), tall::mainButton);
    const auto [face, text] = rowOf(top, space::roomy, std::min(top.h * 0.8F, top.w / 4), fill());
    views::showPortrait(context.ui, context.artwork.dodger(), face, Mood::Calm, *m_openedAt);
    showSpokenText(
        context.ui, text,
        {{tr("Eight words, one purse of lives"), role::title},
         {trn("You set out with {count} life, and the words get harder. After each one you choose a "
              "perk to keep. {villain} waits at the end.",
              "You set out with {count} lives, and the words get harder. After each one you choose a "
              "perk to keep. {villain} waits at the end.",
              m_rules.lives, {{"villain", dodgerName()}}),
          role::body.muted().wrapped()},
         {describeJourneys(m_game.records().winnings.journeys), role::body.bold().in(Ink::Accent)}});
    showButtons(context.ui, buttons.limited(measure::side, buttons.h),
                {{{"set-out"}, tr("Set out"), [&] { setOut(context); }, Face::Primary, Key::Enter}});
}

std::optional<std::size_t> JourneyScreen::showChoice(Ui& ui, Rect area, const Phrase& question,
                                                     const std::vector<Tile>& tiles) const {
    const Phrase pack = describePack(m_journey);
    const auto [heading, cards, carried] =
        columnOf(area, space::snug, tall::control,
                 Extent(ui.upright() ? 3 * tall::tile : 2 * tall::tile + space::wide),
                 Extent(tall::line).onlyIf(!pack.empty()));
    showSpokenText(ui, heading, {{question, role::title}});
    ui.label(pack, carried, role::body.muted());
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
        tiles.push_back(tileOf(perk, tiles.size()));
    const auto chosen = showChoice(context.ui, area, tr("Choose one to take with you"), tiles);
    if (chosen)
        m_journey.perks.push_back(offers[*chosen]);
    else if (!offers.empty())
        return;
    if (m_journey.paths(*m_library.words(m_journey.language)).size() > 1)
        m_step = Step::ChoosePath;
    else
        goOnward(context);
}

void JourneyScreen::showPathChoice(ScreenContext& context, Rect area) {
    const std::vector<Journey::Stop> paths = m_journey.paths(*m_library.words(m_journey.language));
    std::vector<Tile> tiles;
    tiles.reserve(paths.size());
    for (const Journey::Stop& path : paths)
        tiles.push_back({{"path", tiles.size()}, path.icon, titled(path.category)});
    if (const auto chosen = showChoice(context.ui, area, tr("Which way now?"), tiles)) {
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
    const Rect shelf = pack.limited(toFloat(columns) * (measure::side + tall::control),
                                    toFloat(rows) * (tall::tile - space::normal));
    for (std::size_t i = 0; i < perks.size(); ++i) {
        drawTile(ui, tileOf(perks[i], i), shelf.cell(i, columns, rows, space::snug));
        ui.spokenText(joined({titled(perks[i].title), titled(perks[i].description)}, ". "));
    }
    if (perks.empty())
        showSpokenText(ui, pack,
                       {{tr("Win this word to choose your first perk."), role::lead.muted().wrapped()}});
    const auto startAgain = [&] {
        askWhether(context, tr("Start a new Journey?"), tr("This will end your Journey."),
                   {{tr("Start again"), [this](ScreenContext& later) { setOut(later); }}});
    };
    showButtons(ui, buttons.limited(measure::narrow, buttons.h),
                {{{"start-again"}, tr("Start again"), startAgain},
                 {{"carry-on"},
                  tr("Carry on"),
                  [&] { carryOn(context, m_game, anyJourney()); },
                  Face::Primary,
                  Key::Enter}});
}

void JourneyScreen::showSummary(ScreenContext& context, Rect area) {
    // Waits briefly, so that an extra z pressed on the last result does not dismiss the summary.
    constexpr double settleSeconds = 1;
    Ui& ui = context.ui;
    const JourneyRecords& records = m_game.records().winnings.journeys;
    const int points = m_journey.points();
    const Rect inside = showCard(ui, area.limited(measure::reading, measure::side + tall::header));
    const auto [top, buttons] = columnOf(inside, space::normal, fill(), tall::mainButton);
    const auto [picture, text] = rowOf(top, space::normal, std::min(top.h * 0.7F, top.w / 5), fill());
    ui.picture(m_journey.finished() ? "🏆" : "⛺", picture);
    showSpokenText(
        ui, text,
        {{m_journey.finished() ? tr("You made it all the way!")
                               : tr("Your Journey ends at stop {stop}", {{"stop", m_journey.stopsWon() + 1}}),
          role::title},
         {joined({trn("{count} point", "{count} points", points),
                  records.begun > 1 && points > 0 && points >= records.bestPoints ? tr("Your best yet!")
                                                                                  : Phrase()},
                 " · "),
          role::title.in(Ink::Accent)},
         {m_journey.finished() ? trn("With a bonus for {count} life to spare",
                                     "With a bonus for {count} lives to spare", m_journey.lives)
                               : Phrase(),
          role::note},
         {describeJourneys(records), role::note.muted()},
         {describePack(m_journey), role::note.muted()}},
        pen::thin);
    if (m_journey.finished())
        views::showConfettiShower(ui, *m_openedAt);
    showButtons(ui, buttons,
                {{{"copy"}, tr("Copy result"), [&] { copyResult(context, m_journey.shareText()); }},
                 {{"done"}, tr("Done"), [&] { playOrdinaryRound(context, m_game); }},
                 {{"set-out"}, tr("Go again ({restartKey})"), [&] { setOut(context); }, Face::Primary}});
    if (const auto typed = ui.takeTyped();
        typed && isRestartKey(*typed) && ui.time() > *m_openedAt + settleSeconds)
        setOut(context);
}

} // namespace hangman::screens
