#include "screens/home/HomeScreen.hpp"

#include "modes/dodger/DodgerMode.hpp"
#include "screens/home/LanguageScreen.hpp"
#include "screens/journey/LevelsScreen.hpp"
#include "screens/school/Handouts.hpp"
#include "screens/shell/Art.hpp"
#include "screens/shell/Choosing.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/Playing.hpp"
#include "views/Icons.hpp"
#include "wording/Praise.hpp"
#include "wording/Terms.hpp"

#include <algorithm>

namespace hangman::screens {

using namespace ui;

namespace {

void pickOpponent(ScreenContext& context, Game& game) {
    askWhichWay(context, tr("Beat the computer"),
                {{dodgerName(), tr("It changes its word to dodge you, but it never lies."), "",
                  &context.artwork.dodger()},
                 {tr("I’ll guess yours"), tr("You think of a word, and the computer guesses."), "",
                  &context.artwork.icon("mind-reader")}},
                [&game](ScreenContext& later, std::size_t index) {
                    if (index == 0)
                        play(later, game, againstTheDodger());
                    else
                        later.navigator.goTo(Place::MindReader);
                });
}

void pickGameWithFriends(ScreenContext& context) {
    askWhichWay(
        context, tr("With friends"),
        {{tr("Two players"), tr("Take turns to pick a word for each other."), "",
          &context.artwork.icon("two-players")},
         {tr("Challenge"), tr("Send a word to a friend as a code."), "", &context.artwork.icon("challenge")}},
        [](ScreenContext& later, std::size_t index) {
            later.navigator.goTo(index == 0 ? Place::Match : Place::Challenge);
        });
}

Phrase newsOfClass(const Player& player, Classes& classes) {
    for (const SchoolClass& one : classes.all())
        if (const Assignment* current = one.currentFor(player.id))
            return describeWork(*current);
    return tr("Spellings and reports");
}

Phrase newsOfAlbum(const WordList& words, const Cards& cards) {
    const auto found = std::ranges::count_if(words.entries, [&](const Entry& entry) {
        const auto card = cards.find(entry.word);
        return card != cards.end() && card->second > 0;
    });
    return trn("{found} of {count} word", "{found} of {count} words", words.entries.size(),
               {{"found", found}});
}

} // namespace

void HomeScreen::show(ScreenContext& context) {
    constexpr double logoSeconds = 0.7;
    Ui& ui = context.ui;
    if (m_newsReadAt.changedTo(context.navigator.changeCount())) {
        m_journeyNews = newsOfJourney(m_game);
        m_classNews = newsOfClass(m_game.player(), m_classes);
    }
    m_openedAt = m_openedAt.value_or(ui.time());
    const auto leadingTo = [&](Id id, Phrase label, Place place) {
        return Button{id, std::move(label), [&context, place] { context.navigator.goTo(place); }, Face::Soft};
    };
    const Rect body = showPage(
        context,
        {{},
         hints({tr("Tab and the arrows move"), tr("Enter chooses"), tr("Esc goes back"),
                tr("F1: how to play")}),
         {leadingTo({"settings"}, tr("Settings"), Place::Settings),
          leadingTo({"help"}, tr("Help"), Place::Help)},
         {},
         [&](Rect spare) {
             showLanguageButton(context, spare.cutLeft(tall::button, space::snug));
             showPlayerButton(context, m_game.player(),
                              spare.cutRight(std::min(spare.w, widthOfPlayer(ui, m_game.player()).full())));
         }});

    const auto [side, tiles] = splitBody(ui, body, 0.46F, 0.6F);
    const Rect area = side.limited(measure::narrow, side.h);
    const std::string& name = m_game.player().name;
    const std::vector<Paragraph> welcome{
        {name.empty() ? tr("Welcome!") : tr("Welcome, {name}!", {{"name", name}}),
         role::body.bold().in(Ink::Accent).elided()},
        {tr("Guess the hidden word, one letter at a time, before your lives run out."),
         role::note.muted().wrapped()}};
    const Records& records = m_game.records();
    const bool isNew = records.overall.wins == 0 && records.winnings.points == 0;
    const auto [logo, text, choices, buttons] =
        columnOf(area, space::normal, fill().atLeast(tall::button),
                 isNew ? heightOf(ui, welcome, area.w, 0) : Extent(tall::control),
                 Extent(tall::header + 2 * tall::mainButton + 3 * space::normal, 1.5F), tall::mainButton);
    views::drawLogo(ui, logo, ui.progress(*m_openedAt, logoSeconds));
    if (isNew)
        showParagraphs(ui, text, welcome, 0);
    else
        showRankBar(context, text, records.winnings.points);
    m_choices.show(context, choices);
    showPlayButtons(context, buttons);
    showTiles(context, tiles);
}

void HomeScreen::showTiles(ScreenContext& context, Rect area) {
    const Records& records = m_game.records();
    const SharedList words = context.library.words(m_game.choice().language);
    const bool waiting = !records.dailies.contains(m_game.today());
    const auto to = [&](const Destination& place) {
        return [&context, place] { context.navigator.goTo(place); };
    };
    const auto drawn = [&](Id id, const views::Figure& art, Phrase title, Phrase caption) {
        return Tile{id, "", std::move(title), std::move(caption), Ink::Muted, painterOf(context.ui, art)};
    };
    views::Artwork& artwork = context.artwork;
    const std::vector<std::pair<Tile, std::function<void()>>> tiles{
        {{{"daily"},
          "",
          tr("Daily word"),
          joined({waiting ? trIn("daily word", "Not played") : trIn("daily word", "Done for today"),
                  describeDailyStreak(records.dailyStreak(m_game.today()))},
                 " · "),
          waiting ? Ink::Accent : Ink::Muted,
          [&](Rect rect) { drawDailyIcon(context, rect); }},
         to(Place::Daily)},
        {drawn({"journey"}, artwork.icon("journey"), tr("Journey"), m_journeyNews), to(Place::JourneyLevels)},
        {drawn({"computer"}, artwork.dodger(), tr("Beat the computer"),
               tr("Guess its word, or it guesses yours")),
         [&] { pickOpponent(context, m_game); }},
        {drawn({"friends"}, artwork.icon("friends"), tr("With friends"), tr("Two players and challenges")),
         [&] { pickGameWithFriends(context); }},
        {drawn({"album"}, artwork.icon("album"), tr("Album and records"),
               newsOfAlbum(*words, records.winnings.cardsIn(*words))),
         to(Place::Album)},
        {drawn({"lists"}, artwork.icon("lists"), tr("Lists and classes"), m_classNews), to(Place::Lists)}};
    for (std::size_t i = 0; i < tiles.size(); ++i)
        if (showTile(context.ui, tiles[i].first, area.cell(i, 2, 3, space::normal)))
            tiles[i].second();
}

void HomeScreen::showPlayButtons(ScreenContext& context, Rect area) {
    const bool alone = m_game.traits().follows == Follows::WholeChoice;
    const bool done = m_game.round().over() && m_game.traits().lasts != Lasts::ManyRounds;
    const auto goToRound = [&] {
        // Play starts what the menu shows, and not more of the mode that has ended.
        if (done && !alone)
            return playOrdinaryRound(context, m_game);
        if (done)
            m_game.next();
        context.navigator.backToRound();
    };
    // The same button switches to the beginners' words and back to all words.
    const bool beginning = alone && m_game.choice().source.forBeginners();
    const SharedList firstWords = context.library.firstWords(m_game.choice().language);
    const auto switchWords = [&] {
        Choice choice = m_game.choice();
        choice.setSource(beginning ? WordSource() : firstWords->source);
        choice.rules = classicRules;
        m_game.choose(choice);
        playOrdinaryRound(context, m_game);
    };
    // A child who cannot read finds First words by its picture.
    if (firstWords) {
        const Rect chick = area.cutLeft(area.h * 0.8F, space::tight);
        views::drawArt(context.ui, context.artwork.icon("first-words"), chick);
        if (context.ui.interact({"chick"}, titled(firstWords->name), chick, Ui::Role::Repeater).activated)
            return beginning ? goToRound() : switchWords();
    }
    showButtons(context.ui, area,
                {{{"first-words"},
                  beginning    ? tr("All words")
                  : firstWords ? titled(firstWords->name)
                               : Phrase(),
                  switchWords},
                 {{"alone"},
                  alone || done ? Phrase() : tr("Normal round"),
                  [&] { playOrdinaryRound(context, m_game); }},
                 {{"play"},
                  done || (alone && m_game.round().untouched()) ? tr("Play") : tr("Back to the round"),
                  goToRound,
                  Face::Primary,
                  Key::Enter}});
}

} // namespace hangman::screens
