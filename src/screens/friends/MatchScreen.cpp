#include "screens/friends/MatchScreen.hpp"

#include "screens/shell/Page.hpp"
#include "screens/shell/Playing.hpp"
#include "screens/shell/Prompts.hpp"
#include "views/FigureView.hpp"

namespace hangman::screens {

using namespace ui;

void MatchScreen::askForFirstWord(ScreenContext& context) {
    const SecretWanted wanted = firstWordOfMatch(m_setup);
    askForSecret(context, wanted.request,
                 [this, take = wanted.take](ScreenContext& later, const Entry& secret) {
                     play(later, m_game, {anyMatch(), take(secret)}, Game::IfHalfPlayed::StartAgain);
                 });
}

void MatchScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    const Rect body = showPage(
        context, {tr("Two players"), tr("For teams in a class, choose a list under Lists and classes")});
    const Rect area = showCard(ui, body.limited(measure::dialog, measure::narrow));
    const std::vector<Paragraph> words{
        {tr("Play against a friend"), role::title},
        {tr("One of you types a secret word and the other guesses it. Then you swap. Guess the word to score "
            "a point. Your own records do not change."),
         role::body.muted().wrapped()}};
    const auto [icon, text, names, target, start] = columnOf(
        area, space::normal, fill().atLeast(tall::button), heightOf(ui, words, area.w).padded(space::snug),
        tall::mainButton, tall::control, tall::mainButton);
    views::drawArt(ui, context.artwork.icon("two-players"), icon.limited(tall::tile, tall::tile));
    showParagraphs(ui, text, words);
    for (const std::size_t i : {0U, 1U}) {
        std::string& name = i == 0 ? m_setup.setsFirst : m_setup.guessesFirst;
        if (choiceButton(ui, {"name", i}, i == 0 ? tr("Picks the first word") : tr("Guesses first"),
                         nameInMatch(name, static_cast<int>(i) + 1), names.column(i, 2, space::normal)))
            askForName(context, tr("What is your name?"), "",
                       [&name](ScreenContext&, const std::string& typed) { name = typed; });
    }
    constexpr std::array targets{1, 3, 5, 10};
    std::vector<Phrase> labels;
    labels.reserve(targets.size());
    for (const int points : targets)
        labels.push_back(tr("First to {points}", {{"points", points}}));
    if (const auto chosen = segmented(
            ui, "target", labels,
            static_cast<std::size_t>(std::ranges::find(targets, m_setup.target) - targets.begin()), target))
        m_setup.target = targets.at(*chosen);

    const auto begin = [&] {
        startOrCarryOn(context, m_game, anyMatch(), [this](ScreenContext& later) { askForFirstWord(later); });
    };
    showButtons(ui, start, {{{"start"}, tr("Start the match"), begin, Face::Primary, Key::Enter}});
}

} // namespace hangman::screens
