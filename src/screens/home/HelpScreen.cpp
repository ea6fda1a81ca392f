#include "screens/home/HelpScreen.hpp"

#include "screens/shell/Page.hpp"
#include "wording/Messages.hpp"

namespace hangman::screens {

using namespace ui;

namespace {

// Stacks the texts in one type size, each as tall as it needs. Returns their rows.
std::vector<Rect> showRows(Ui& ui, Rect area, const std::vector<Phrase>& texts) {
    constexpr float smallest = 11;
    TextStyle style = role::body.left().wrapped();
    std::vector<Extent> heights;
    for (;; style.size *= 0.95F) {
        heights.clear();
        const float size = style.size * ui.textBoost();
        for (const Phrase& text : texts)
            heights.push_back(Extent(ui.heightOf(text, style, area.w).full())
                                  .atLeast(std::min(tall::line, 1.8F * size))
                                  .stretching());
        if (sumOf(space::tight, heights).natural <= area.h || size <= smallest)
            break;
    }
    std::vector<Rect> rows = column(area, space::tight, heights);
    std::vector<std::pair<Phrase, Rect>> placed;
    for (std::size_t i = 0; i < texts.size(); ++i)
        placed.emplace_back(texts[i], rows[i]);
    style = ui.commonStyle(placed, style);
    for (const auto& [text, box] : placed)
        ui.label(text, box, style);
    return rows;
}

} // namespace

void HelpScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    const Rect body = showPage(context, {tr("How to play"), tr("Esc goes back")});
    const auto [left, right] = splitBody(ui, body.limited(measure::page, body.h), 0.5F, 0.48F);

    std::vector<Phrase> rules = rulesInBrief();
    rules.insert(
        rules.end(),
        {tr("Guess Word wins if you are right, and costs a life if not. Hidden letters earn points."),
         tr("Hint shows a clue first, then a letter for one life. Using it halves your points."),
         tr("You get a star for a win, one for no hints, and one for no more than one miss.")});
    const auto [badges, steps] =
        rowOf(showPanel(ui, left, tr("The rules")), space::normal, tall::line, fill());
    const std::vector<Rect> lines = showRows(ui, steps, rules);
    for (std::size_t i = 0; i < rules.size(); ++i) {
        const Rect badge = Rect{badges.x, lines[i].y, badges.w, lines[i].h}.limited(tall::line, tall::line);
        ui.box(badge, tall::line, Ink::Accent);
        ui.label(number(i + 1), Rect::around(badge.centre(), space::wide, space::wide),
                 role::note.bold().in(Ink::OnFill));
        ui.spokenText(rules[i]);
    }

    static const auto keys = std::to_array<std::pair<Phrase, Phrase>>({
        {trIn("key", "A to Z"), tr("Guess a letter")},
        {trIn("key", "Enter"), tr("Guess the whole word")},
        {trIn("key", "{restartKey}"), tr("Play again, or hold to restart")},
        {verbatim("?"), tr("Take a hint")},
        {trIn("key", "Ctrl+N"), tr("New word")},
        {trIn("key", "Tab"), tr("Move between buttons (or use arrows)")},
        {trIn("key", "Esc"), tr("Menu, or back")},
        {verbatim("F2"), tr("Read aloud (Space says it again)")},
        {verbatim("F11"), tr("Full screen")},
    });
    Extent capWidth;
    std::vector<Phrase> meanings;
    for (const auto& [key, meaning] : keys) {
        capWidth = largerOf(capWidth, ui.widthOf(key, role::note.bold()).padded(space::normal));
        meanings.push_back(meaning);
    }
    const auto [caps, table] = rowOf(showPanel(ui, right, tr("The keys")), space::roomy, capWidth, fill());
    const std::vector<Rect> rows = showRows(ui, table, meanings);
    std::vector<std::pair<Phrase, Rect>> names;
    for (std::size_t i = 0; i < keys.size(); ++i)
        names.emplace_back(keys.at(i).first, Rect{caps.x, rows[i].y, caps.w, rows[i].h}
                                                 .limited(caps.w, tall::control)
                                                 .inset(space::tight, pen::thin));
    const TextStyle nameStyle = ui.commonStyle(names, role::note.bold());
    for (std::size_t i = 0; i < keys.size(); ++i) {
        drawFace(ui, names[i].second.inset(-space::tight, -pen::thin), corner::small, Face::Soft, {});
        ui.label(names[i].first, names[i].second, nameStyle);
        ui.spokenText(joined({keys.at(i).first, keys.at(i).second}, ": "));
    }
}

} // namespace hangman::screens
