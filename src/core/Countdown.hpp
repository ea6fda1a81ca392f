#pragma once

#include <algorithm>

namespace hangman {

// The time left for one guess. It advances only through elapse(), so a menu can pause it.
class Countdown {
public:
    static constexpr double typingSeconds = 20;

    explicit Countdown(int seconds) : m_total(seconds), m_left(seconds) {}

    double left() const { return m_left; }
    double fraction() const { return m_left / m_total; }
    bool expired() const { return m_left <= 0; }
    void elapse(double seconds) { m_left = std::max(0.0, m_left - seconds); }

    // Adds typing time only once for each guess, so that reopening Guess Word gains nothing.
    void allowTyping() {
        if (m_typingAllowed)
            return;
        m_typingAllowed = true;
        m_left += typingSeconds;
        m_total = m_left;
    }

private:
    double m_total;
    double m_left;
    bool m_typingAllowed = false;
};

} // namespace hangman
