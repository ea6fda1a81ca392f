#include "ui/TextField.hpp"

#include "core/Emoji.hpp"
#include "core/Text.hpp"

#include <algorithm>

namespace hangman::ui {

std::u32string TextField::shownFrom(std::size_t at) const {
    if (m_masked)
        return U"•";
    const std::u32string_view rest = std::u32string_view(buffer.characters()).substr(at);
    if (const std::size_t length = text::emojiLength(rest); length > 0)
        return std::u32string(rest.substr(0, length));
    std::u32string pair(rest.substr(0, 2));
    for (char32_t& character : pair)
        character = character == U'\t' ? U'→' : text::isInvisible(character) ? U' ' : character;
    return pair;
}

Interaction TextField::edit(Ui& ui, Rect rect) {
    const Interaction interaction = ui.interact({"field"}, tr("Text"), rect, Ui::Role::Field);
    if (interaction.focused && buffer.kind() != TextBuffer::Kind::Secret &&
        buffer.kind() != TextBuffer::Kind::Page)
        ui.detail(verbatim(buffer.text()));
    if (const auto* typed = ui.peek<Typed>();
        typed != nullptr && (typed->character != U' ' || !ui.buttonHasFocus())) {
        m_started = m_started || !typed->held;
        if (m_started && buffer.kind() != TextBuffer::Kind::Secret)
            ui.announce(verbatim(text::encode(text::upper(typed->character))));
        if (m_started)
            buffer.insert({&typed->character, 1});
        ui.consume();
        ui.clearFocus();
    } else if (const auto* press = ui.peek<KeyPress>()) {
        const bool movesFocus =
            press->key == Key::Enter || (press->key >= Key::Left && press->key <= Key::Down);
        if (!(movesFocus && ui.buttonHasFocus()) && buffer.edit(*press, ui.clipboard()))
            ui.consume();
    } else if (const int notch = interaction.hovered ? ui.takeWheelNotch() : 0; notch != 0) {
        for (int i = 0; i < 3; ++i)
            buffer.edit({notch > 0 ? Key::Down : Key::Up}, ui.clipboard());
    }
    return interaction;
}

void TextField::scrollToCaret(Ui& ui, std::size_t visibleLines, float ems) {
    m_top = std::min(m_top, buffer.characters().size());
    const std::size_t start = buffer.lineStart(buffer.caret());
    std::size_t highest = start;
    for (std::size_t line = 1; line < visibleLines && highest > 0; ++line)
        highest = buffer.lineStart(highest - 1);
    m_top = buffer.lineStart(std::clamp(m_top, highest, start));

    std::size_t first = buffer.caret();
    for (float used = 0;
         first > start &&
         (used += ui.fonts().firstCluster(shownFrom(first - 1), Weight::Regular).width) < ems;)
        --first;
    m_hidden = first - start;
}

std::size_t TextField::showLine(Ui& ui, std::size_t start, Rect line) {
    const std::size_t end = buffer.lineEnd(start);
    const bool hasCaret = buffer.caret() >= start && buffer.caret() <= end;
    const std::size_t first = start + (hasCaret ? m_hidden : 0);
    TextRun run{{}, line, Weight::Regular, ui.theme()[Ink::Text]};
    std::vector<float> edges{line.x};
    for (std::size_t at = first; at < end;) {
        const std::u32string shown = shownFrom(at);
        const Fonts::Cluster cluster = ui.fonts().firstCluster(shown, Weight::Regular);
        const float edge = edges.back() + cluster.advance * line.h;
        if (edge > line.right())
            break;
        run.characters.append(shown, 0, cluster.length);
        edges.insert(edges.end(), cluster.length, edge);
        at += cluster.length;
    }
    run.bounds.w = edges.back() - line.x;
    const auto edgeAt = [&](std::size_t at) {
        return edges[std::clamp(at, first, first + edges.size() - 1) - first];
    };

    if (const auto [from, to] = buffer.selection(); edgeAt(from) != edgeAt(to))
        ui.box({edgeAt(from), line.y - 3, edgeAt(to) - edgeAt(from), line.h + 8}, 3, Ink::Key);
    if (hasCaret && ui.live())
        ui.box({edgeAt(buffer.caret()) - 1, line.y - 3, 2, line.h + 8}, 1, Ink::Accent);
    ui.draw(std::move(run));

    const auto nearest =
        std::ranges::min_element(edges, {}, [&](float edge) { return std::abs(edge - ui.pointer().x); });
    // The characters of an emoji share one edge, and the caret goes after them all.
    return first +
           static_cast<std::size_t>(std::upper_bound(nearest, edges.end(), *nearest) - edges.begin()) - 1;
}

void TextField::followPointer(Ui& ui, const Interaction& interaction, std::size_t pointedAt, Rect rect) {
    constexpr double doubleClickSeconds = 0.4;
    constexpr double scrollSeconds = 0.05;
    const Vec pointer = ui.pointer();
    if (interaction.hovered && ui.peek<PointerDown>() != nullptr) {
        const bool again =
            m_press && ui.time() - m_press->time < doubleClickSeconds &&
            std::abs(pointer.x - m_press->pointer.x) + std::abs(pointer.y - m_press->pointer.y) < space::snug;
        m_press = Press{ui.time(), pointer, again ? m_press->count % 3 + 1 : 1, true};
        if (m_press->count == 1)
            buffer.moveCaret(pointedAt);
        else if (m_press->count == 2)
            buffer.selectWordAt(pointedAt);
        else
            buffer.selectLineAt(pointedAt);
        ui.wakeIn(0);
    }
    if (m_press)
        m_press->held = m_press->held && ui.holds({"field"});
    if (!m_press || !m_press->held || m_press->count > 1)
        return;
    // Dragging past the top or bottom edge scrolls the text.
    const bool beyond =
        buffer.kind() == TextBuffer::Kind::Page && (pointer.y < rect.y || pointer.y > rect.bottom());
    if (beyond && ui.time() >= m_scrolledAt + scrollSeconds) {
        m_scrolledAt = ui.time();
        buffer.moveCaret(pointedAt, TextBuffer::Extend::Selection);
        buffer.edit({pointer.y < rect.y ? Key::Up : Key::Down, false, true}, ui.clipboard());
    } else if (!beyond && pointedAt != buffer.caret()) {
        buffer.moveCaret(pointedAt, TextBuffer::Extend::Selection);
        ui.wakeIn(0);
    }
    if (beyond)
        ui.wakeIn(scrollSeconds);
}

void TextField::show(Ui& ui, Rect rect, const Phrase& placeholder) {
    const Interaction interaction = edit(ui, rect);
    ui.draw(Box{rect, corner::control, ui.theme()[Ink::Ground], ui.theme()[Ink::Accent], 2});

    m_masked = buffer.kind() == TextBuffer::Kind::Secret && ui.time() >= secretShownUntil;
    if (ui.time() < secretShownUntil)
        ui.wakeIn(secretShownUntil - ui.time());
    const bool page = buffer.kind() == TextBuffer::Kind::Page;
    const float size =
        page ? std::min(role::note.size * ui.textBoost(), role::title.size)
             : std::min((rect.h > tall::button ? role::display : role::lead).size * ui.textBoost(),
                        rect.h - space::roomy);
    const float step = size * 1.45F;
    const Rect inside = rect.inset(14, page ? 14 : (rect.h - size) / 2);
    const auto visibleLines = page ? 1 + static_cast<std::size_t>(std::max(0.0F, inside.h - size) / step) : 1;
    scrollToCaret(ui, visibleLines, inside.w / size);
    if (buffer.characters().empty())
        ui.label(placeholder, page ? inside.inset(6, 0) : rect.inset(20, 6),
                 role::note.muted().left().wrapped());

    std::size_t start = m_top;
    std::size_t pointedAt = 0;
    for (std::size_t line = 0; line < visibleLines && start <= buffer.characters().size(); ++line) {
        const Rect strip{inside.x, inside.y + step * toFloat(line), inside.w, size};
        if (const std::size_t nearest = showLine(ui, start, strip);
            line == 0 || ui.pointer().y >= strip.y - space::tight)
            pointedAt = nearest;
        start = buffer.lineEnd(start) + 1;
    }
    followPointer(ui, interaction, pointedAt, rect);
}

} // namespace hangman::ui
