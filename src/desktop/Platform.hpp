#pragma once

#include "desktop/Keys.hpp"

#include <memory>

namespace hangman::desktop {

// Window-system features that SFML lacks. X11 and Windows have them all, and macOS has simple fallbacks.
class Platform {
public:
    // Throws Error if there is no display, where SFML would abort.
    Platform();
    Platform(const Platform&) = delete;
    Platform& operator=(const Platform&) = delete;
    ~Platform();

    // Returns 1 at 96 dots per inch.
    float displayScale() const;
    // Call after each opening of the window.
    void adopt(sf::Window& window, sf::Vector2u smallest);
    // Returns false if the caller must recreate the window to change its mode.
    bool setMode(WindowMode mode);
    // Sleeps until there is input, or for `seconds` if given. Returns whether the window needs repainting.
    bool wait(std::optional<double> seconds);
    static KeyConventions keyConventions();
    // Returns the letter that a Latin layout has on the same key, or 0 if the game does not use that key.
    char32_t latinAtPlaceOf(char32_t letter) const;
    // Returns the letter that the current layout has on the key where a Latin layout has Z.
    char32_t letterAtPlaceOfZ() const;
    // Whether the system has asked the program to end, as it does when the user logs out.
    static bool askedToEnd();

private:
    static void listenForEnd();

    struct State;
    std::unique_ptr<State> m_state;
};

// Reports a failure when there is no window to show it in.
void showFatalError(const std::string& message);

} // namespace hangman::desktop
