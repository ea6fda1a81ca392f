#include "screens/round/ReviewScreen.hpp"

#include "core/Text.hpp"
#include "screens/shell/Page.hpp"
#include "ui/Columns.hpp"
#include "wording/Terms.hpp"

#include <algorithm>

namespace hangman::screens {

using namespace ui;

namespace {

enum ReviewColumn : std::size_t { Mark, Guess, Fitted, Chance, Coach, Judgement };

Columns::Cells cellsOfStep(const ReviewStep& step) {
    // The W is never drawn: it keeps room for the tick or the cross.
    return {verbatim("W"),
            step.guess,
            number(step.wordsBefore),
            {},
            joined({verbatim(step.coachLetter), percent(step.coachChance)}, "  "),
            describe(step.verdict)};
}

void showChanceBar(Ui& ui, Rect area, const ReviewStep& step) {
    const auto [lane, value] =
        rowOf(area, space::snug, fill(), ui.widthOf(percent(1), role::note).padded(space::snug));
    ui.label(percent(step.chance), value, role::note.left());
    const Rect track = lane.limited(lane.w, tall::bar);
    drawBar(ui, track, step.chance, step.hit ? Ink::Good : Ink::Bad);
    const Vec mark = track.at(toFloat(step.coachChance), 0.5F);
    ui.stroke({mark - Vec{0, tall::bar}, mark + Vec{0, tall::bar}}, pen::thick, Ink::Accent);
}

void showStep(Ui& ui, const std::vector<Rect>& rects, const ReviewStep& step) {
    const Columns::Cells cells = cellsOfStep(step);
    if (step.verdict != Verdict::NoGuess) {
        drawVerdict(ui, rects[Mark], step.hit);
        showChanceBar(ui, rects[Chance], step);
    }
    const Ink verdict = step.verdict == Verdict::BadChoice                                        ? Ink::Bad
                        : step.verdict == Verdict::GoodChoice || step.verdict == Verdict::Deduced ? Ink::Good
                                                                                                  : Ink::Text;
    ui.label(cells[Guess], rects[Guess], role::body.bold().left().elided());
    ui.label(cells[Fitted], rects[Fitted], role::note.left());
    ui.label(cells[Coach], rects[Coach], role::note.bold().left().in(Ink::Accent));
    ui.label(cells[Judgement], rects[Judgement], role::note.left().in(verdict));
}

// Draws a key for each guess, with its chance if there is room.
void drawTrail(Ui& ui, Rect area, const Review& review) {
    const std::size_t count = review.steps.size();
    const float step = std::min(tall::mainButton, area.w / toFloat(count));
    const bool roomy = step > tall::button;
    const auto [keys, chances] = columnOf(area.limited(step * toFloat(count), area.h), pen::thin,
                                          std::max(step, tall::control), Extent(space::wide).onlyIf(roomy));
    for (std::size_t i = 0; i < count; ++i) {
        const ReviewStep& guess = review.steps[i];
        const Rect key = keys.column(i, count).inset(step / 16);
        const bool guessed = guess.verdict != Verdict::NoGuess;
        const Ink ink = guess.hit ? Ink::OnFill : Ink::Bad;
        ui.box(key, corner::small, guessed && guess.hit ? Ink::Hit : Ink::Bar);
        if (i == review.turningPoint)
            ui.outline(key, corner::small, Ink::Accent, pen::thick);
        if (!guessed)
            continue;
        if (text::decode(ui.say(guess.guess)).size() == 1 && step >= space::wide)
            ui.label(guess.guess, key.inset(pen::thin), role::title.in(ink));
        else
            (guess.hit ? drawTick : drawCross)(ui, key.centre(), step / 3, ink);
        if (roomy)
            ui.label(percent(guess.chance), chances.column(i, count), role::caption);
    }
}

// Shows the coach, with its tip in a speech bubble.
void showTip(Ui& ui, Rect area, float coachWidth, const std::vector<Paragraph>& tip) {
    const auto [coach, bubble] = rowOf(area, space::wide, coachWidth, fill());
    ui.picture("🦉", coach);
    const Vec tail = bubble.at(0, 0.5F);
    const Colour paper = ui.theme()[Ink::Card];
    ui.draw(Box{bubble, corner::card, paper, ui.theme()[Ink::Accent], pen::thin});
    const std::vector<Vec> point{tail + Vec{1, -space::normal}, tail - Vec{space::roomy, 0},
                                 tail + Vec{1, space::normal}};
    ui.draw(Polygon{
        {point[0] + Vec{pen::thin, 0}, point[0], point[1], point[2], point[2] + Vec{pen::thin, 0}}, paper});
    ui.stroke(point, pen::thin, Ink::Accent);
    showSpokenText(ui, bubble.inset(space::wide, space::snug), tip);
}

Phrase namesIn(const Shortlist& list) {
    std::vector<Phrase> names;
    names.reserve(list.words.size() + 1);
    for (const Shortlist::Word& word : list.words) {
        // Keeps a phrase on one line, so that it is not mistaken for two entries.
        std::u32string name = text::decode((word.inCategory ? "★ " : "") + text::shortened(word.text, 30));
        std::ranges::replace(name, U' ', U'\u00A0');
        names.push_back(verbatim(text::encode(name)));
    }
    if (list.others > 0)
        names.push_back(trn("and {count} more", "and {count} more", list.others));
    return joined(std::move(names),
                  std::ranges::any_of(
                      list.words, [](const Shortlist::Word& word) { return word.text.find(' ') != notFound; })
                      ? " · "
                      : "   ");
}

} // namespace

ReviewScreen::ReviewScreen(const Round& round, const std::shared_ptr<const Lexicon>& lexicon,
                           LetterCase letters)
    : m_word(round.secret().word) {
    m_review.start([round, lexicon, letters] { return reviewRound(round, *lexicon, letters); });
}

void ReviewScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    const Review* review = m_review.poll(ui);
    const std::vector<Button> turn{{{"table"},
                                    review == nullptr || review->steps.empty() ? Phrase()
                                    : m_showingTable                           ? tr("The tip")
                                                                               : tr("Every guess"),
                                    [&] { m_showingTable = !m_showingTable; },
                                    Face::Soft}};
    const Rect body = showPage(context, {tr("Review: {word}", {{"word", m_word}}),
                                         review != nullptr ? review->sourceText : Phrase(), turn})
                          .limited(measure::page, measure::page);
    if (review == nullptr) {
        ui.label(tr("The coach is thinking…"), body, role::lead.muted());
        return;
    }
    if (m_showingTable)
        showTable(ui, body, *review);
    else
        showAdvice(ui, body.limited(measure::reading, body.h), *review);
}

void ReviewScreen::showAdvice(Ui& ui, Rect area, const Review& review) {
    const float width = area.w - 2 * space::wide;
    const Shortlist& list = review.shortlist;
    const std::vector<Paragraph> tip{{review.tip, role::title.wrapped()}};
    const std::vector<Paragraph> fitted{{list.heading, role::note.muted()},
                                        {namesIn(list), role::lead.bold().in(Ink::Accent).wrapped()},
                                        {list.legend, role::caption}};
    const std::vector<Paragraph> rest{{review.turningPointText, role::body.wrapped()},
                                      {review.coachText, role::note.muted().wrapped()},
                                      {review.whyText, role::note.muted().wrapped()}};
    const float coachWidth = std::min(tall::tile + tall::line, area.w / 6);
    const auto [trail, first, second, third] =
        columnOf(area, space::roomy, Extent(tall::mainButton + space::wide).onlyIf(!review.steps.empty()),
                 heightOf(ui, tip, width - coachWidth - space::wide)
                     .padded(space::roomy)
                     .atLeast(coachWidth)
                     .onlyIf(!review.tip.empty()),
                 heightOf(ui, fitted, width, space::tight).padded(space::normal).onlyIf(!list.words.empty()),
                 heightOf(ui, rest, area.w));
    if (!review.steps.empty())
        drawTrail(ui, trail, review);
    if (!review.tip.empty())
        showTip(ui, first, coachWidth, tip);
    if (!list.words.empty())
        showSpokenText(ui, showCard(ui, second), fitted, space::tight);
    showSpokenText(ui, third, rest);
}

void ReviewScreen::showTable(Ui& ui, Rect body, const Review& review) {
    const std::vector<ReviewStep>& steps = review.steps;
    const auto [headings, table] = columnOf(body, space::tight, tall::control, fill());

    Columns columns(
        ui, body.w,
        {{}, tr("Your guess"), tr("Possible words"), tr("Chance it was right"), tr("Coach’s letter"), {}},
        steps.size(), [&](std::size_t index) { return cellsOfStep(steps[index]); });
    columns.favour(Chance);
    columns.showHeadings(ui, headings);
    const float rowHeight =
        std::clamp(table.h / toFloat(steps.size()), tall::line - space::tight, tall::control);
    for (const Pager::Item& item : m_pager.show(ui, steps.size(), table, {rowHeight})) {
        Columns::drawStripe(ui, item.rect, item.index);
        if (item.index == review.turningPoint)
            ui.outline(item.rect, corner::small, Ink::Accent, pen::thin);
        showStep(ui, columns.cellsOf(item.rect), steps[item.index]);
    }
}

} // namespace hangman::screens
