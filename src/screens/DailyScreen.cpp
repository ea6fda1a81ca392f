#include "screens/DailyScreen.hpp"

#include "core/Text.hpp"
#include "play/Messages.hpp"
#include "screens/Icons.hpp"
#include "screens/Page.hpp"

namespace hangman::screens {
namespace {

void showMarks(Ui& ui, Rect area, std::string_view marks) {
    const float step = std::min(38.0F, area.w / toFloat(std::max<std::size_t>(1, marks.size())));
    area = area.limited(step * toFloat(marks.size()), step);
    for (const char mark : marks) {
        const Rect square = area.cutLeft(step).inset(2);
        ui.box(square, 6, mark == 'h' ? Ink::Hit : mark == 'm' ? Ink::Key : Ink::Accent);
        if (mark != '?')
            (mark == 'h' ? drawTick : drawCross)(ui, square.centre(), step * 0.4F,
                                                 mark == 'h' ? Ink::OnFill : Ink::Bad);
    }
}

} // namespace

void DailyScreen::show(Stage& stage) {
    Ui& ui = stage.ui;
    // The date moves on at midnight with no input to prompt a frame.
    ui.wakeIn(30);
    const Page page =
        showPage(stage, "Daily word",
                 "One counted try a day. Earlier days can be played too, but do not feed the streak.");
    auto [card, month] = splitBody(ui, page.body.limited(1060, ui.tall() ? 900 : 520), 0.42F, 0.44F);
    const Date today = stage.game.today();
    const Records& records = stage.game.records();
    const auto played = records.dailies.find(today);
    const auto streak = static_cast<std::size_t>(records.dailyStreak(today));

    ui::card(ui, card);
    card = card.inset(24, 20);
    const Rect action = card.cutBottom(56, 8);
    const Rect picture = card.cutTop(card.h * 0.34F);
    ui.label(longDate(today), card.row(0, 3), {32, Ink::Text, Weight::Bold});
    ui.label(streak == 0 ? "Win it to start a streak" : "Streak: " + text::counted(streak, "day"),
             card.row(2, 3), {23, Ink::Accent, Weight::Bold});
    if (played == records.dailies.end()) {
        drawIcon(ui, Icon::Calendar, picture.limited(96, 96));
        ui.label("Everybody gets the same word today.", card.row(1, 3), {20, Ink::Muted});
        if (button(ui, {"play"}, "Play today’s word", action, Look::Primary, 24) || ui.takeKey(Key::Enter)) {
            stage.game.playDaily(today);
            stage.backToRound();
        }
    } else {
        showMarks(ui, picture, played->second.marks);
        ui.label(played->second.won ? "You got it! A new word comes at midnight."
                                    : "A new word comes at midnight.",
                 card.row(1, 3), {20, Ink::Muted});
        if (button(ui, {"copy"}, "Copy result", action, Look::Primary, 24)) {
            ui.clipboard().write(shareLine(today, played->second.won, played->second.marks));
            stage.remark("Copied. It does not give the word away.");
        }
    }
    ui::card(ui, month);
    m_calendar.show(stage, month.inset(18));
}

} // namespace hangman::screens
