#include "core/RestartKey.hpp"

#include "core/Text.hpp"

#include <algorithm>

namespace hangman {
namespace {

constexpr double typingGapSeconds = 0.5;
constexpr double longestTapSeconds = 0.35;
constexpr double holdSeconds = 0.85;

bool showsDoubled(const Round& round, char32_t letter) {
    const auto key = round.alphabet().keyFor(letter);
    return key && round.position().pattern.find(std::u32string(2, *key)) != std::u32string::npos;
}

} // namespace

RestartKey::Action RestartKey::press(const Round& round, char32_t letter, double now) {
    if (now < m_deafUntil)
        return Action::None;
    if (round.over())
        return restart(now);
    const bool followsTyping = m_pressedWhileTyping;
    m_pressedWhileTyping = now < m_typingUntil && !m_warned;
    // A player who types "puzzle" while the board shows _UZZ_E means a double letter, not a restart.
    if (m_warned)
        return now < m_mayRestartAt || (followsTyping && showsDoubled(round, letter)) ? Action::Warn
                                                                                      : restart(now);
    m_letter = letter;
    m_downSince = m_pressedAt = now;
    m_mayRestartAt = now + secondsOfDoubleLetter(now);
    return Action::None;
}

// Returns how long after a Z a second Z still counts as a double letter. A child types "jazz" slowly, so a
// consonant and then a vowel at a steady pace extend the time.
double RestartKey::secondsOfDoubleLetter(double now) const {
    constexpr double slowestGapSeconds = 1.5;
    const double gap = now - m_lastGuess.at;
    const double gapBefore = m_lastGuess.at - m_guessBefore.at;
    const bool steady = gap < slowestGapSeconds && gap < 2 * gapBefore && gapBefore < 2 * gap;
    if (steady && text::isVowel(m_lastGuess.letter) && !text::isVowel(m_guessBefore.letter))
        return std::max(typingGapSeconds, 2 * gap);
    return m_pressedWhileTyping ? typingGapSeconds : 0;
}

RestartKey::Action RestartKey::release(const Round& round) {
    const bool tapped = m_downSince && !m_ring && !round.over();
    m_downSince.reset();
    m_ring.reset();
    if (!tapped)
        return Action::None;
    const auto key = round.alphabet().keyFor(m_letter);
    m_warned = !key || round.position().tried(*key);
    return m_warned ? Action::Warn : Action::Guess;
}

// Only wait() starts the ring, so a tap stays a tap even if a busy machine reports its release late.
RestartKey::Action RestartKey::wait(const Round& round, double now) {
    if (round.over())
        return release(round);
    if (!m_downSince || now < *m_downSince + longestTapSeconds)
        return Action::None;
    m_ring = (now - *m_downSince - longestTapSeconds) / (holdSeconds - longestTapSeconds);
    return m_ring >= 1 ? restart(now) : Action::None;
}

void RestartKey::noteGuessedLetter(const Round& round, char32_t letter, double now) {
    m_guessBefore = m_lastGuess;
    m_lastGuess = {letter, now};
    m_typingUntil = now + typingGapSeconds;
    if (round.over())
        m_deafUntil = std::max(m_typingUntil, m_mayRestartAt);
}

void RestartKey::noteMiss() {
    m_warned = true;
    m_mayRestartAt = std::max(m_mayRestartAt, m_pressedAt + typingGapSeconds);
}

RestartKey::Action RestartKey::restart(double now) {
    *this = {};
    m_deafUntil = now + typingGapSeconds;
    return Action::Restart;
}

} // namespace hangman
