#pragma once

#include "ui/Ui.hpp"

namespace hangman::ui {

class PageTurner {
public:
    enum class Shortcuts { Taken, Left };

    // Returns -1 for back, 1 for forward, or 0. The shortcuts are the wheel and the page keys.
    int show(Ui& ui, std::string_view idName, const Phrase& label, Rect rect, bool canGoBack, bool canGoOn,
             Shortcuts shortcuts = Shortcuts::Taken);

private:
    double m_wheelRestsUntil = 0;
};

// Shows a long list a page at a time, which suits a whiteboard better than scrolling.
class Pager {
public:
    // If a screen has two pagers, the second gets the shortcuts only while the pointer is over it.
    enum class Rank { First, Second };

    explicit Pager(Rank rank = Rank::First) : m_rank(rank) {}

    struct Item {
        std::size_t index;
        Rect rect;
    };
    struct Grid {
        float rowHeight = tall::control;
        std::size_t columns = 1;
        float spacing = 0;

        // Returns the grid with as many columns of this width as fit in the area, up to `most`.
        Grid fitting(Rect area, float width, std::size_t most) const;
        float heightFor(std::size_t count) const;
    };

    // Draws the page turner if there is more than one page, and places the items that show.
    std::vector<Item> show(Ui& ui, std::size_t count, Rect area, Grid grid);
    void turnTo(std::size_t item) { m_first = item; }

private:
    Rank m_rank;
    std::size_t m_first = 0;
    PageTurner m_turner;
};

} // namespace hangman::ui
