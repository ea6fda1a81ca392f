#include "screens/home/DailyScreen.hpp"

#include "modes/Daily.hpp"
#include "screens/shell/Art.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/Playing.hpp"
#include "views/Charts.hpp"
#include "wording/Terms.hpp"

namespace hangman::screens {

using namespace ui;

void DailyScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    // Wakes regularly, because the date changes at midnight without any input.
    ui.wakeIn(30);
    const Rect body =
        showPage(context, {tr("Daily word"), tr("Only your first try counts. You can play earlier days, but "
                                                "they do not count for your streak.")});
    const auto [today, month] =
        splitBody(ui, body.limited(measure::page, ui.upright() ? body.h : measure::narrow), 0.42F, 0.44F);
    showToday(context, showCard(ui, today));
    if (const auto date = m_calendar.show(ui, showCard(ui, month), m_game.records(), m_game.today()))
        play(context, m_game, dailyWord(*date, m_game.today(), context.wordsLanguage));
}

void DailyScreen::showToday(ScreenContext& context, Rect area) {
    Ui& ui = context.ui;
    const Date today = m_game.today();
    const auto& dailies = m_game.records().dailies;
    const DailyResult* played = dailies.contains(today) ? &dailies.at(today) : nullptr;
    const int streak = m_game.records().dailyStreak(today);
    const Phrase news =
        played == nullptr
            ? tr("Everybody gets the same word today.")
            : joined({played->won ? tr("You got it!") : Phrase(), tr("A new word comes at midnight.")});
    const std::vector<Paragraph> words{{longDate(today), role::title},
                                       {news, role::body.muted().wrapped()},
                                       {streak == 0
                                            ? (played == nullptr ? tr("Win it to start a streak") : Phrase())
                                            : trn("Streak: {count} day", "Streak: {count} days", streak),
                                        role::lead.bold().in(Ink::Accent)}};
    const auto [top, action] = columnOf(area, space::normal, fill(), tall::mainButton);
    const auto [picture, text] =
        columnOf(top, space::roomy, tall::tile, heightOf(ui, words, area.w, space::roomy));
    showSpokenText(ui, text, words, space::roomy);
    if (played == nullptr) {
        drawDailyIcon(context, picture);
        showButtons(ui, action,
                    {{{"play"},
                      tr("Play today’s word"),
                      [&] { play(context, m_game, dailyWord(today, today, context.wordsLanguage)); },
                      Face::Primary,
                      Key::Enter}});
    } else {
        views::drawMarks(ui, picture, played->marks);
        showButtons(ui, action,
                    {{{"copy"},
                      tr("Copy result"),
                      [&] { copyResult(context, shareLine(isoDate(today), played->won, played->marks)); },
                      Face::Primary}});
    }
}

} // namespace hangman::screens
