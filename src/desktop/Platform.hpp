#pragma once

#include "desktop/Keys.hpp"

#include <memory>

namespace hangman::desktop {

// What SFML leaves to each window system. X11 and Windows have all of it, and macOS plain stand-ins.
class Platform {
public:
    // Throws Error if there is no display, where SFML would abort.
    Platform();
    Platform(const Platform&) = delete;
    Platform& operator=(const Platform&) = delete;
    ~Platform();

    // 1 at 96 dots an inch.
    float displayScale() const;
    // Call after each opening of the window.
    void adopt(sf::Window& window, sf::Vector2u smallest);
    // Returns false if the window must be made anew instead.
    bool setMode(WindowMode mode);
    // Sleeps until there is input, or for `seconds` if given. Returns whether the window needs repainting.
    bool wait(std::optional<double> seconds);
    static KeyConventions keyConventions();
    // The letter that a Latin layout has on the key of this one, if the game has a use for that key; else 0.
    char32_t latinAtPlaceOf(char32_t letter) const;
    // What the layout in use has where a Latin one has Z.
    char32_t letterAtPlaceOfZ() const;
    // Whether the system has asked the program to end, as it does when the user logs out.
    static bool askedToEnd();

private:
    static void listenForEnd();

    struct State;
    std::unique_ptr<State> m_state;
};

// For a failure that leaves no window to show it in.
void showFatalError(const std::string& message);

} // namespace hangman::desktop
