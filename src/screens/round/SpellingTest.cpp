#include "screens/round/SpellingTest.hpp"

#include "core/Spelling.hpp"
#include "screens/round/ClueCard.hpp"
#include "screens/round/Restart.hpp"
#include "screens/round/RoundSpeech.hpp"
#include "screens/shell/Page.hpp"
#include "views/SpellingView.hpp"
#include "wording/Dictation.hpp"

namespace hangman::screens {

using namespace ui;

SpellingTest::SpellingTest(const Round& round, double now)
    : m_entry({.title = tr("Spell the whole word"),
               .submitLabel = trIn("button", "Check"),
               .alphabet = round.alphabet(),
               .cancelLabel = {},
               .lastKeys = U"'",
               .fieldHeight = tall::header}),
      m_openedAt(now) {}

void SpellingTest::giveWord(ScreenContext& context, const Game& game) {
    const Voice::Presence voice = context.narrator.audible(context.ui, languageOfRound(game));
    if (m_given || voice == Voice::Presence::Unknown || !context.ui.live())
        return;
    m_given = true;
    if (voice == Voice::Presence::Present)
        context.narrator.speak(dictationOf(game.round().secret(), languageOfRound(game)));
    else
        m_shownAt = context.ui.time();
}

void SpellingTest::showWordBriefly(ScreenContext& context, const Round& round, Rect rect) {
    Ui& ui = context.ui;
    const double left = 1 - (ui.time() - m_shownAt.value()) / secondsToLookAt(round.secret().word);
    const auto [word, bar] = columnOf(showCard(ui, rect), space::tight, fill(), space::snug);
    views::showWholeWord(ui, round, context.settings.letters, word);
    drawBar(ui, bar.limited(measure::side, bar.h), std::max(0.0, left), Ink::Accent);
    ui.wakeIn(0.05);
}

std::optional<Move> SpellingTest::show(ScreenContext& context, Game& game, Rect area) {
    // As after any other restart, the second z of a double tap does nothing.
    constexpr double settleSeconds = 0.5;
    Ui& ui = context.ui;
    const Round& round = game.round();
    if (const auto* typed = ui.peek<Typed>(); typed != nullptr && isRestartKey(*typed) &&
                                              m_entry.text().empty() &&
                                              ui.time() < m_openedAt + settleSeconds)
        ui.consume();
    giveWord(context, game);
    // Hides the word when time is up or typing starts, so that it cannot be copied.
    if (m_shownAt && (ui.time() >= *m_shownAt + secondsToLookAt(round.secret().word) ||
                      m_entry.text() != m_typedBeforeShowing))
        m_shownAt.reset();

    const auto [top, entry] =
        columnOf(area.limited(measure::reading, area.h), space::normal, fill(0.26F), fill(0.74F));
    std::optional<Move> move;
    if (m_shownAt) {
        showWordBriefly(context, round, top);
    } else {
        const Rect side = Rect(top).cutRight(tall::tile + space::roomy);
        const bool mayLook = round.judge(TakeHint{}) != Outcome::NoHints;
        const bool clued = round.clueShown();
        ClueCard{topicOfRound(context, game), clued ? round.secret().picture : "", clued ? round.clue() : "",
                 dictationOf(round.secret(), languageOfRound(game))}
            .show(context, {top.x, top.y, top.w - (mayLook ? side.w + space::normal : 0), top.h});
        if (mayLook && captionedButton(ui, {"look"}, tr("Show me"), tr("counts as help"),
                                       side.limited(side.w, tall::header))) {
            m_shownAt = ui.time();
            m_typedBeforeShowing = m_entry.text();
            if (!round.helped())
                move = TakeHint{};
        }
    }
    if (m_entry.show(context, entry) == TextEntry::Action::Submit)
        move = GuessWord{m_entry.text()};
    return move;
}

} // namespace hangman::screens
