#pragma once

#include "screens/Stage.hpp"

namespace hangman::screens {

// A letter as the player has chosen to see letters.
char32_t shownLetter(Stage& stage, const Alphabet& alphabet, char32_t letter);
// In ABC or keyboard order, in three rows unless there are very many.
std::vector<std::u32string> keyRows(Stage& stage, const Alphabet& alphabet);

// Rows of keys to click. Hits get a tick and misses a stroke, so colour is never the only sign.
class KeyboardView {
public:
    using StateOf = std::function<KeyState(char32_t)>;

    // Returns the key that was pressed in this frame.
    std::optional<char32_t> show(Stage& stage, const Alphabet& alphabet,
                                 const std::vector<std::u32string>& rows, Rect area,
                                 const StateOf& stateOf = {});

    enum class Motion { Press, Nudge };
    void animate(char32_t key, Motion motion, double now);

private:
    void drawKey(Ui& ui, char32_t label, Rect rect, KeyState state, const Interaction& interaction,
                 float arrival) const;

    char32_t m_moving = 0;
    Motion m_motion = Motion::Press;
    double m_movedAt = 0;
};

} // namespace hangman::screens
