#pragma once

#include "ui/Input.hpp"

#include <optional>
#include <vector>

namespace hangman::ui {

// The text, caret and selection of a field, and what the editing keys do to them.
class TextBuffer {
public:
    enum class Kind { Line, Letters, Secret, Page };
    enum class PasteProblem { NothingCame, CutShort };

    explicit TextBuffer(Kind kind = Kind::Line, std::size_t capacity = 400)
        : m_kind(kind), m_capacity(capacity) {}

    Kind kind() const { return m_kind; }
    const std::u32string& characters() const { return m_text; }
    std::string text() const;
    std::size_t caret() const { return m_caret; }
    std::pair<std::size_t, std::size_t> selection() const { return std::minmax(m_anchor, m_caret); }
    // The revision rises with every change to the text.
    std::size_t revision() const { return m_revision; }

    void insert(std::u32string_view characters);
    void paste(std::string_view text);
    // Returns what went wrong with the last paste, and clears it.
    std::optional<PasteProblem> takePasteProblem();
    // Gives a new buffer its first text, which cannot be undone.
    void load(std::string_view text);
    bool canUndo() const { return !m_done.empty(); }
    void undo() { replay(m_done, m_undone); }
    void redo() { replay(m_undone, m_done); }
    void backspace();
    void selectAll();
    void selectWordAt(std::size_t at);
    void selectLineAt(std::size_t at);
    enum class Extend { No, Selection };
    void moveCaret(std::size_t to, Extend extend = Extend::No);
    // Returns whether the key was an editing key.
    bool edit(const KeyPress& press, const Clipboard& clipboard);

    std::size_t lineStart(std::size_t at) const;
    std::size_t lineEnd(std::size_t at) const;

private:
    // At `from`, `length` characters have taken the place of `replaced`.
    struct Edit {
        std::size_t from;
        std::size_t length;
        std::u32string replaced;
    };

    // Reverses the last edit in `from`, and records the reversal in `to`.
    void replay(std::vector<Edit>& from, std::vector<Edit>& to);
    // These step one place back or forward. A whole emoji counts as one place.
    std::size_t placeBefore() const;
    std::size_t placeAfter(std::size_t at) const;
    std::optional<std::size_t> caretTarget(Key key) const;

    Kind m_kind;
    std::size_t m_capacity;
    std::u32string m_text;
    std::size_t m_caret = 0;
    std::size_t m_anchor = 0;
    std::size_t m_revision = 0;
    std::optional<PasteProblem> m_pasteProblem;
    std::vector<Edit> m_done;
    std::vector<Edit> m_undone;
    bool m_typing = false; // Letters typed in a row are undone together.
};

} // namespace hangman::ui
