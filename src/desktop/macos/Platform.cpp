#include "desktop/Platform.hpp"

#include <thread>

namespace hangman::desktop {

struct Platform::State {
    std::chrono::steady_clock::time_point lastRepaint;
};

Platform::Platform() : m_state(std::make_unique<State>()) {
    listenForEnd();
}

Platform::~Platform() = default;

KeyConventions Platform::keyConventions() {
    return KeyConventions::Mac;
}

// With a scale of 1, the window's size follows the screen's resolution.
float Platform::displayScale() const {
    return 1;
}

void Platform::adopt(sf::Window& /*window*/, sf::Vector2u /*smallest*/) {}

bool Platform::setMode(WindowMode /*mode*/) {
    return false;
}

// Nothing reports when the window is uncovered, so it is repainted twice a second.
bool Platform::wait(std::optional<double> seconds) {
    std::this_thread::sleep_for(std::chrono::duration<double>(std::min(seconds.value_or(1), 0.01)));
    const auto now = std::chrono::steady_clock::now();
    if (now - m_state->lastRepaint < std::chrono::milliseconds(500))
        return false;
    m_state->lastRepaint = now;
    return true;
}

// The system reports Latin key names under any layout, so Keys needs no lookup.
char32_t Platform::latinAtPlaceOf(char32_t /*letter*/) const {
    return 0;
}

char32_t Platform::letterAtPlaceOfZ() const {
    return U'z';
}

} // namespace hangman::desktop
