#pragma once

#include "import/ListReading.hpp"
#include "import/picking/Pieces.hpp"

namespace hangman {

// A list's own text, in which the user adds and removes words one by one.
class WordPicker {
public:
    struct Spot {
        std::size_t line;
        Piece piece;
        bool picked = false;
    };

    explicit WordPicker(const ListReading& reading);

    std::size_t lineCount() const { return m_lines.size(); }
    const std::string& line(std::size_t index) const { return m_lines[index].text; }
    // Returns all that can be clicked in a line, from the left.
    std::vector<Spot> spotsIn(std::size_t index) const;

    void toggle(const Spot& spot);
    // These are like the spot that was last toggled, as it was before.
    const std::vector<Spot>& othersLikeIt() const { return m_others; }
    void toggleOthers();
    bool canUndo() const { return !m_history.empty(); }
    void undo();

    std::vector<Entry> entries() const;

private:
    struct Mark {
        enum class State { Read, Removed, Added };
        Piece piece;
        Entry entry;
        State state = State::Read;
        std::size_t column = 0;
    };

    struct Line {
        std::string text;
        std::string category;
        std::vector<Mark> marks; // They are in order from the left.
    };

    void mark(std::size_t index, const Entry& entry, std::size_t column);
    void flip(const Spot& spot);
    bool wasRead(std::size_t index) const;
    std::vector<Spot> likeAdded(const Spot& added) const;
    std::vector<Spot> likeRemoved(const Spot& removed) const;
    std::string clueFor(std::size_t index, const Mark& added) const;

    std::vector<Line> m_lines;
    std::vector<Spot> m_others;
    // Each step holds the earlier marks of the lines that it changed.
    std::vector<std::map<std::size_t, std::vector<Mark>>> m_history;
};

} // namespace hangman
