#pragma once

#include "game/Game.hpp"
#include "screens/shell/TextEntry.hpp"

namespace hangman::screens {

// One word of a spelling test: it is said, or shown and covered, and then spelt.
class SpellingTest {
public:
    SpellingTest(const Round& round, double now);

    // Returns the move that the player made in this frame.
    std::optional<Move> show(ScreenContext& context, Game& game, ui::Rect area);
    void complain(Phrase complaint) { m_entry.complain(std::move(complaint)); }

private:
    void giveWord(ScreenContext& context, const Game& game);
    void showWordBriefly(ScreenContext& context, const Round& round, ui::Rect rect);

    TextEntry m_entry;
    double m_openedAt;
    bool m_given = false;
    std::optional<double> m_shownAt;
    std::string m_typedBeforeShowing;
};

} // namespace hangman::screens
