#pragma once

#include "ui/Frame.hpp"

#include <memory>

namespace hangman::desktop {

// Draws pictures as the window does, but off screen. It still needs a display. Throws Error.
class OffScreen {
public:
    OffScreen();
    OffScreen(const OffScreen&) = delete;
    OffScreen& operator=(const OffScreen&) = delete;
    ~OffScreen();

    // Returns once the pixels are back from the driver.
    void draw(const ui::Picture& picture, ui::Fonts& fonts);
    void save(const Path& file) const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace hangman::desktop
