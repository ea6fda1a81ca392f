#include "screens/ReviewScreen.hpp"

#include "core/Text.hpp"
#include "screens/Page.hpp"

namespace hangman::screens {
namespace {

struct ReviewColumns {
    Rect guess;
    Rect words;
    Rect chance;
    Rect coach;
    Rect verdict;

    explicit ReviewColumns(Rect row) {
        row = row.inset(12, 3);
        const float width = row.w;
        guess = row.cutLeft(width * 0.15F, 6);
        words = row.cutLeft(width * 0.14F, width * 0.03F);
        verdict = row.cutRight(width * 0.19F, 6);
        coach = row.cutRight(width * 0.15F, 6);
        chance = row;
    }
};

void showChanceBar(Ui& ui, Rect area, const ReviewStep& step) {
    ui.label(percent(step.chance), area.cutRight(50, 8), {18, Ink::Text, Weight::Regular, Align::Left});
    const Rect track = area.limited(area.w, 12);
    drawBar(ui, track, step.chance, step.hit ? Ink::Good : Ink::Bad);
    const Vec mark = track.at(toFloat(step.coachChance), 0.5F);
    ui.stroke({mark - Vec{0, 10}, mark + Vec{0, 10}}, 3, Ink::Accent);
}

void showStep(Ui& ui, Rect row, const ReviewStep& step) {
    ReviewColumns columns(row);
    if (step.verdict != Verdict::NoGuess) {
        (step.hit ? drawTick : drawCross)(ui, columns.guess.cutLeft(18, 8).centre(), 13,
                                          step.hit ? Ink::Good : Ink::Bad);
        showChanceBar(ui, columns.chance, step);
    }
    const bool sound = step.verdict == Verdict::GoodChoice;
    ui.label(step.guess, columns.guess, {21, Ink::Text, Weight::Bold, Align::Left, Overflow::Elide});
    ui.label(text::grouped(step.wordsBefore), columns.words, {18, Ink::Text, Weight::Regular, Align::Right});
    ui.label(step.coachLetter + "  " + percent(step.coachChance), columns.coach,
             {18, Ink::Accent, Weight::Bold, Align::Left});
    ui.label(describe(step.verdict), columns.verdict,
             {18,
              step.verdict == Verdict::BadChoice ? Ink::Bad
              : sound                            ? Ink::Good
                                                 : Ink::Text,
              Weight::Regular, Align::Left});
}

void showReviewHeadings(Ui& ui, Rect row) {
    const ReviewColumns columns(row);
    const TextStyle style{15, Ink::Muted, Weight::Regular, Align::Left, Overflow::Wrap};
    ui.label("Your guess", columns.guess, style);
    ui.label("Words that fitted", columns.words,
             {15, Ink::Muted, Weight::Regular, Align::Right, Overflow::Wrap});
    ui.label("Its chance of a hit", columns.chance, style);
    ui.label("Coach’s letter", columns.coach,
             {15, Ink::Accent, Weight::Regular, Align::Left, Overflow::Wrap});
}

} // namespace

ReviewScreen::ReviewScreen(const Round& round, const std::shared_ptr<const Lexicon>& lexicon)
    : m_word(round.secret().word) {
    m_review.start([round, lexicon] { return reviewRound(round, *lexicon); });
}

void ReviewScreen::show(Stage& stage) {
    Ui& ui = stage.ui;
    const Review* review = m_review.poll(ui);
    Rect body = showPage(stage, "Review: " + m_word, review != nullptr ? review->sourceText : "")
                    .body.limited(1000, 1000);
    if (review == nullptr) {
        ui.label("The coach is thinking…", body, {26, Ink::Muted});
        return;
    }
    Rect verdict = body.cutTop(ui.tall() ? 140 : body.h > 520 ? 100 : 84, 6);
    card(ui, verdict);
    verdict = verdict.inset(20, 8);
    ui.label(review->turningPointText, verdict.cutTop(verdict.h * 0.55F), {23, Ink::Text, Weight::Bold});
    ui.label(review->coachText, verdict, {19, Ink::Muted});

    showReviewHeadings(ui, body.cutTop(42));
    const float rowHeight =
        std::clamp(body.h / toFloat(std::max<std::size_t>(1, review->steps.size())) - 0.1F, 30.0F, 46.0F);
    for (const Pager::Item& item : m_pager.show(ui, review->steps.size(), body, {rowHeight})) {
        if (item.index % 2 == 0)
            ui.box(item.rect, 8, Ink::Bar);
        if (item.index == review->turningPoint)
            ui.outline(item.rect, 8, Ink::Accent, 2);
        showStep(ui, item.rect, review->steps[item.index]);
    }
}

} // namespace hangman::screens
