#pragma once

#include "core/Round.hpp"

#include <cmath>

namespace hangman {

// The Z key both guesses a letter and restarts the round. This class decides which was meant, so that typing
// a word never restarts. Times are in seconds.
class RestartKey {
public:
    enum class Action { None, Guess, Warn, Restart };

    // `letter` is what the key types, which on some layouts is not a z.
    Action press(const Round& round, char32_t letter, double now);
    // Call this when the press answers a question, and so can only mean a restart.
    Action restart(double now);
    // Call this when the key is released or another key is pressed.
    Action release(const Round& round);
    // Call this when time passes with no input.
    Action wait(const Round& round, double now);
    // `round` must already include the guess.
    void noteGuessedLetter(const Round& round, char32_t letter, double now);
    // Call this when the tap was played as a miss, and the player was told that another tap restarts.
    void noteMiss();
    // Call this when another key or a click comes between two presses.
    void forgetWarning() { m_warned = false; }

    char32_t letter() const { return m_letter; }
    bool down() const { return m_downSince.has_value(); }
    // Returns how full the hold-to-restart ring is, from 0 to 1. It is empty while the press may be a tap.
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
    double m_mayRestartAt = 0; // A second Z before this time is part of a word.
    double m_deafUntil = -1;
    double m_typingUntil = -1;
    bool m_pressedWhileTyping = false;
};

} // namespace hangman
