#include "screens/SummaryScreen.hpp"

#include "core/Text.hpp"
#include "play/Messages.hpp"
#include "screens/Page.hpp"
#include "screens/ReportScreen.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hangman::screens {
namespace {

std::string summaryHeadline(const Series& series) {
    if (series.kind == Series::Kind::Practice)
        return "You have won them all!";
    if (series.personal())
        return fmt::format("You got {} of {}", std::ranges::count(series.results, Status::Won),
                           series.results.size());
    std::multimap<int, std::string, std::greater<>> ranking;
    for (std::size_t side = 0; side < series.sides.size(); ++side)
        ranking.emplace(series.scoreOf(side), series.sides[side]);
    return ranking.count(ranking.begin()->first) > 1 ? "It is a draw!" : ranking.begin()->second + " wins!";
}

} // namespace

void showMarkedWord(Ui& ui, Rect rect, const std::string& word, Status result) {
    const bool won = result == Status::Won;
    ui.box(rect, 10, Ink::Bar);
    rect = rect.inset(10, 3);
    (won ? drawTick : drawCross)(ui, rect.cutLeft(20, 8).centre(), 14, won ? Ink::Good : Ink::Bad);
    ui.label(
        word, rect,
        {20, won ? Ink::Text : Ink::Bad, won ? Weight::Regular : Weight::Bold, Align::Left, Overflow::Elide});
}

void SummaryScreen::show(Stage& stage) {
    Ui& ui = stage.ui;
    const Deal& deal = stage.game.deal();
    const Series& series = *deal.series();
    const std::vector<Entry> missed = series.missedWords();
    Rect body =
        showPage(stage, deal.listName, "Missed words also come first the next time that this list is played")
            .body.limited(1000, 900);
    ui.label(summaryHeadline(series), body.cutTop(60), {42, Ink::Text, Weight::Bold});
    const std::string remark = missed.empty() ? "Not one is left to practise."
                                              : text::counted(missed.size(), "word") + " to practise";
    ui.label(series.personal() ? remark : describeScore(series), body.cutTop(36, 14),
             {22, Ink::Accent, Weight::Bold});

    Rect buttons = body.cutBottom(56, 14);
    std::vector<Entry> words = missed;
    for (const Entry& entry : series.words)
        if (std::ranges::find(words, entry) == words.end())
            words.push_back(entry);
    for (const Pager::Item& item : m_pager.show(ui, words.size(), body, {46, ui.tall() ? 2U : 3U, 8}))
        showMarkedWord(ui, item.rect, words[item.index].word,
                       item.index < missed.size() ? Status::Lost : Status::Won);

    const float side = buttons.w * 0.22F;
    const SharedList list = series.personal() ? stage.data().list(deal.listId) : nullptr;
    if (list && button(ui, {"report"}, "Report", buttons.cutLeft(side, gap)))
        stage.open<ReportScreen>(stage.data(), *list);
    const bool done = button(ui, {"done"}, "Done", missed.empty() ? buttons : buttons.cutLeft(side, gap),
                             missed.empty() ? Look::Primary : Look::Outline);
    if (!missed.empty() && button(ui, {"practise"}, "Practise the missed words", buttons, Look::Primary)) {
        stage.game.practiseMissedWords();
        stage.backToRound();
    } else if (done) {
        stage.game.playAlone();
        stage.backToRound();
    }
}

} // namespace hangman::screens
