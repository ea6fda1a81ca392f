#pragma once

#include "screens/Stage.hpp"

namespace hangman::screens {

// All the screens, as one function from input to a frame.
class App {
public:
    // The game has been started.
    App(Game& game, Fonts& fonts, Clipboard clipboard);

    Frame update(const Input& input);
    // Call as the window closes.
    void quit();

private:
    Frame pass(const Input& input);
    void showScreens();
    void takeGlobalKeys();
    void passOnNotices();
    bool applyChanges();

    Ui m_ui;
    Looks m_looks;
    Stage m_stage;
    std::vector<std::unique_ptr<Screen>> m_screens;
};

// For when the game cannot start, and whoever double-clicked it has no terminal to read.
Frame failureFrame(Fonts& fonts, const Input& input, const std::string& message);

} // namespace hangman::screens
