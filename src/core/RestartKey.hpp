#pragma once

#include "core/Round.hpp"
#include <cmath>

namespace hangman {

// Z is a letter, and z restarts. This tells which was meant, so that typing a word never restarts.
// Times are in seconds.
class RestartKey {
public:
    enum class Action { None, Guess, Warn, Restart };

    // `letter` is what the key types, which on some layouts is not a z.
    Action press(const Round& round, char32_t letter, double now);
    // A press that answers a question, and so can mean nothing else.
    Action restart(double now);
    // The key came up, or another went down.
    Action release(const Round& round);
    // Time passes with no input.
    Action wait(const Round& round, double now);
    // `round` is as it stands after the guess.
    void noteGuessedLetter(const Round& round, char32_t letter, double now);
    // The tap was played and missed, and the player has been told that another restarts.
    void noteMiss();
    // Some other key or click came between two presses.
    void forgetWarning() { m_warned = false; }

    char32_t letter() const { return m_letter; }
    bool down() const { return m_downSince.has_value(); }
    // How full the ring is, from 0 to 1; empty while the press may still be a tap.
    std::optional<double> ring() const { return m_ring; }

private:
    struct Guess {
        char32_t letter = 0;
        double at = -INFINITY;
    };

    double secondsOfDoubleLetter(double now) const;

    Guess m_lastGuess;
    Guess m_guessBefore;
    char32_t m_letter = U'z';
    std::optional<double> m_downSince;
    std::optional<double> m_ring;
    bool m_warned = false;
    double m_pressedAt = 0;
    double m_mayRestartAt = 0; // a second Z that comes sooner is part of a word
    double m_deafUntil = -1;
    double m_typingUntil = -1;
    bool m_pressedWhileTyping = false;
};

} // namespace hangman
