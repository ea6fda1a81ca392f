#include "ui/TextBuffer.hpp"

#include "core/Emoji.hpp"
#include "core/Text.hpp"

#include <utility>

namespace hangman::ui {

std::string TextBuffer::text() const {
    return text::encode(m_text);
}

void TextBuffer::insert(std::u32string_view characters) {
    std::u32string letters;
    if (m_kind == Kind::Letters && !characters.empty()) {
        letters = characters;
        std::erase_if(letters, std::not_fn(text::isLetter));
        if (letters.empty())
            return;
        characters = letters;
    }
    const auto [from, to] = selection();
    characters = characters.substr(0, m_capacity - (m_text.size() - (to - from)));
    if (from == to && characters.empty())
        return;
    const bool typing = characters.size() == 1 && characters != U"\n";
    if (typing && m_typing)
        ++m_done.back().length;
    else
        m_done.push_back({from, characters.size(), m_text.substr(from, to - from)});
    m_undone.clear();
    m_text.replace(from, to - from, characters);
    moveCaret(from + characters.size());
    m_typing = typing;
    ++m_revision;
}

void TextBuffer::load(std::string_view text) {
    paste(text);
    m_done.clear();
    m_typing = false;
    m_pasteProblem.reset();
}

void TextBuffer::replay(std::vector<Edit>& from, std::vector<Edit>& to) {
    if (from.empty())
        return;
    const Edit edit = std::move(from.back());
    from.pop_back();
    to.push_back({edit.from, edit.replaced.size(), m_text.substr(edit.from, edit.length)});
    m_text.replace(edit.from, edit.length, edit.replaced);
    moveCaret(edit.from + edit.replaced.size());
    ++m_revision;
}

void TextBuffer::paste(std::string_view text) {
    const std::string unified = text::withPlainLineEnds(text);
    const std::u32string characters = text::decode(m_kind == Kind::Page ? unified : text::tidy(unified));
    const auto [from, to] = selection();
    // A clipboard that is too large for the window system reads as empty, and must not blank the selection.
    if (characters.empty()) {
        m_pasteProblem = PasteProblem::NothingCame;
        return;
    }
    if (m_text.size() - (to - from) + characters.size() > m_capacity)
        m_pasteProblem = PasteProblem::CutShort;
    insert(characters);
}

std::optional<TextBuffer::PasteProblem> TextBuffer::takePasteProblem() {
    return std::exchange(m_pasteProblem, std::nullopt);
}

void TextBuffer::backspace() {
    if (m_anchor == m_caret)
        m_anchor = placeBefore();
    insert({});
}

void TextBuffer::selectAll() {
    moveCaret(0);
    moveCaret(m_text.size(), Extend::Selection);
}

void TextBuffer::selectWordAt(std::size_t at) {
    // A secret must not show where its spaces are.
    const auto inWord = [&](std::size_t index) {
        return m_kind == Kind::Secret || text::isLetter(m_text[index]) || text::isDigit(m_text[index]) ||
               m_text[index] == U'\'' || m_text[index] == U'’';
    };
    std::size_t from = std::min(at, m_text.size());
    std::size_t to = from;
    while (from > 0 && inWord(from - 1))
        --from;
    while (to < m_text.size() && inWord(to))
        ++to;
    moveCaret(from);
    moveCaret(to, Extend::Selection);
}

void TextBuffer::selectLineAt(std::size_t at) {
    moveCaret(lineStart(at));
    moveCaret(lineEnd(at) + 1, Extend::Selection);
}

void TextBuffer::moveCaret(std::size_t to, Extend extend) {
    m_typing = false;
    m_caret = std::min(to, m_text.size());
    if (extend == Extend::No)
        m_anchor = m_caret;
}

std::size_t TextBuffer::lineStart(std::size_t at) const {
    return at == 0 ? 0 : m_text.rfind(U'\n', at - 1) + 1;
}

std::size_t TextBuffer::lineEnd(std::size_t at) const {
    return std::min(m_text.find(U'\n', at), m_text.size());
}

std::size_t TextBuffer::placeAfter(std::size_t at) const {
    return at + std::max<std::size_t>(1, text::emojiLength(std::u32string_view(m_text).substr(at)));
}

// An emoji can only be parsed forwards, so the scan starts well before the caret.
std::size_t TextBuffer::placeBefore() const {
    constexpr std::size_t reach = 400;
    std::size_t at = m_caret - std::min(m_caret, reach);
    while (placeAfter(at) < m_caret)
        at = placeAfter(at);
    return at;
}

std::optional<std::size_t> TextBuffer::caretTarget(Key key) const {
    const std::size_t start = lineStart(m_caret);
    const std::size_t end = lineEnd(m_caret);
    switch (key) {
    case Key::Left:
        return placeBefore();
    case Key::Right:
        return placeAfter(m_caret);
    case Key::Home:
        return start;
    case Key::End:
        return end;
    case Key::Up:
        return start == 0 ? std::nullopt
                          : std::optional(std::min(lineStart(start - 1) + m_caret - start, start - 1));
    case Key::Down:
        return end == m_text.size() ? std::nullopt
                                    : std::optional(std::min(end + 1 + m_caret - start, lineEnd(end + 1)));
    default:
        return std::nullopt;
    }
}

bool TextBuffer::edit(const KeyPress& press, const Clipboard& clipboard) {
    const auto [from, to] = selection();
    if (const auto target = caretTarget(press.key)) {
        moveCaret(*target, press.shift ? Extend::Selection : Extend::No);
    } else if (press.key == Key::Backspace) {
        backspace();
    } else if (press.key == Key::Delete) {
        moveCaret(from == to ? placeAfter(m_caret) : m_caret, Extend::Selection);
        insert({});
    } else if (press.key == Key::Enter && m_kind == Kind::Page) {
        insert(U"\n");
    } else if (press.key == Key::SelectAll) {
        selectAll();
    } else if (press.key == Key::Paste) {
        paste(clipboard.read());
    } else if (press.key == Key::Redo || (press.key == Key::Undo && press.shift)) {
        redo();
    } else if (press.key == Key::Undo) {
        undo();
    } else if ((press.key == Key::Copy || press.key == Key::Cut) && from != to && m_kind != Kind::Secret) {
        clipboard.write(text::encode(m_text.substr(from, to - from)));
        if (press.key == Key::Cut)
            insert({});
    } else {
        return false;
    }
    return true;
}

} // namespace hangman::ui
