#include "screens/lists/PickingView.hpp"

#include "core/Text.hpp"
#include "ui/Layout.hpp"

#include <algorithm>
#include <utility>

namespace hangman::screens {

using namespace ui;
using Spot = WordPicker::Spot;

namespace {

constexpr float characterWidth = 11;
constexpr float narrowestSpot = 30;
constexpr std::size_t longestGap = 8;

// Returns the numbers and marks that stand between two words.
std::string gapText(std::string_view gap) {
    return text::shortened(text::tidy(gap.substr(0, 4 * longestGap)), longestGap);
}

} // namespace

// Rows are broken by counting characters, since measuring every line of a long list would be slow.
void PickingView::wrap(const WordPicker& picker) {
    for (std::size_t index = 0; index < picker.lineCount(); ++index) {
        const std::string& line = picker.line(index);
        // One blank line is enough between two parts, and a heading needs none.
        if (text::trim(line).empty() &&
            (m_rows.empty() || index + 1 == picker.lineCount() ||
             text::trim(picker.line(index - 1)).empty() || picker.line(index - 1).starts_with('#') ||
             picker.line(index + 1).starts_with('#')))
            continue;
        m_rows.push_back({index});
        if (line.size() * 2 < m_charactersAcross)
            continue;
        std::size_t used = 0;
        std::size_t last = 0;
        for (const Spot& spot : picker.spotsIn(index)) {
            const std::size_t length = std::min(spot.piece.start - last, longestGap) + 1 +
                                       std::max<std::size_t>(text::decode(spot.piece.in(line)).size(), 2);
            if (used > 0 && used + length > m_charactersAcross) {
                m_rows.back().end = spot.piece.start;
                m_rows.push_back({index, spot.piece.start});
                used = 0;
            }
            used += length;
            last = spot.piece.end;
        }
    }
}

std::optional<Spot> PickingView::showRow(Ui& ui, Rect rect, const WordPicker& picker, const Row& shown,
                                         std::size_t& spotsShown) const {
    const std::string_view line = picker.line(shown.line);
    std::vector<Spot> spots = picker.spotsIn(shown.line);
    std::erase_if(spots, [&](const Spot& spot) {
        return spot.piece.start < shown.start || spot.piece.start >= shown.end;
    });
    // Gaps and spots take turns, and a gap comes first and last.
    std::vector<Phrase> texts;
    std::vector<Extent> widths;
    std::size_t done = shown.start;
    const auto addGap = [&](std::size_t end) {
        const std::string_view gap = line.substr(done, end - done);
        texts.push_back(verbatim(gapText(gap)));
        widths.emplace_back(ui.widthOf(texts.back(), role::note).natural +
                            (gap.find('\t') != notFound ? space::normal : 0));
    };
    for (const Spot& spot : spots) {
        addGap(spot.piece.start);
        texts.push_back(verbatim(text::shortened(text::tidy(spot.piece.in(line)), m_charactersAcross)));
        widths.emplace_back(
            std::max(narrowestSpot, ui.widthOf(texts.back(), role::note).natural + 2 * space::tight));
        done = spot.piece.end;
    }
    addGap(std::min(shown.end, line.size()));
    widths.push_back(fill());
    const std::vector<Rect> rects = row(rect.inset(0, pen::thin), 1, widths);
    std::optional<Spot> clicked;
    for (std::size_t i = 0; i < texts.size(); ++i) {
        if (i % 2 == 0) {
            ui.label(texts[i], rects[i], role::note.muted().left());
            continue;
        }
        const Spot& spot = spots[i / 2];
        const Interaction interaction =
            ui.interact({"piece", spotsShown++}, texts[i], rects[i], Ui::Role::Repeater);
        ui.detail(spot.picked ? tr("chosen") : Phrase());
        if (spot.picked)
            ui.box(rects[i], corner::small, Ink::Accent);
        const auto place = [](const Spot& one) { return std::pair{one.line, one.piece.start}; };
        if (interaction.hovered || interaction.focused ||
            std::ranges::binary_search(picker.othersLikeIt(), place(spot), {}, place))
            ui.outline(rects[i], corner::small, Ink::Text, pen::thin);
        ui.label(texts[i], rects[i].inset(pen::thin, 0),
                 role::note.elided().in(spot.picked ? Ink::OnFill : Ink::Muted));
        if (interaction.activated)
            clicked = spot;
    }
    return clicked;
}

std::optional<Spot> PickingView::show(Ui& ui, Rect area, const WordPicker& picker) {
    if (const auto across = static_cast<std::size_t>(area.w / characterWidth);
        std::exchange(m_charactersAcross, across) != across)
        m_rows.clear();
    if (m_rows.empty())
        wrap(picker);
    std::optional<Spot> clicked;
    std::size_t spotsShown = 0;
    for (const Pager::Item& item : m_pager.show(ui, m_rows.size(), area, {tall::line}))
        if (const auto spot = showRow(ui, item.rect, picker, m_rows[item.index], spotsShown))
            clicked = spot;
    return clicked;
}

} // namespace hangman::screens
