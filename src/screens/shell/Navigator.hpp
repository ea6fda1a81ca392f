#pragma once

#include "screens/shell/Destination.hpp"
#include "screens/shell/Screen.hpp"

#include <utility>

namespace hangman::screens {

// Collects changes of screen, which App makes when the frame ends.
class Navigator {
public:
    struct Close {};
    struct BackToRound {};
    using Change = std::variant<std::unique_ptr<Screen>, Destination, Close, BackToRound>;

    template <typename Kind, typename... Parameters>
    void open(Parameters&&... parameters) {
        open(std::make_unique<Kind>(std::forward<Parameters>(parameters)...));
    }
    void open(std::unique_ptr<Screen> screen) { m_changes.emplace_back(std::move(screen)); }
    void goTo(Destination destination) { m_changes.emplace_back(std::move(destination)); }
    void close() { m_changes.emplace_back(Close{}); }
    void backToRound() { m_changes.emplace_back(BackToRound{}); }

    std::vector<Change> takeChanges() {
        m_changeCount += m_changes.size();
        return std::exchange(m_changes, {});
    }
    // A screen that has read from the disk should read again when this count rises.
    std::size_t changeCount() const { return m_changeCount; }

private:
    std::vector<Change> m_changes;
    std::size_t m_changeCount = 0;
};

} // namespace hangman::screens
