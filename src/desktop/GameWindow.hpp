#pragma once

#include "desktop/Keys.hpp"
#include "desktop/Platform.hpp"
#include "desktop/Renderer.hpp"
#include "desktop/Speaker.hpp"
#include "screens/pace/Pacer.hpp"

namespace hangman::desktop {

// The window and its loop. It draws only when the picture changes, and otherwise sleeps.
class GameWindow {
public:
    // What the window needs of the game. None of it is used while the screens are busy.
    struct Hooks {
        std::function<SettingsFile*()> settings; // Returns null if the game could not be loaded.
        std::function<bool()> mayClose;
        std::function<ui::Fonts&()> fonts;
    };

    GameWindow(Platform& platform, screens::Pacer& pacer, Hooks hooks, Settings settings, Path icon);

    // Returns once the window is closed and the screens are no longer busy.
    void run();

private:
    void open(WindowMode mode);
    Keys::Events translate(const WindowEvent& event);
    void step(const ui::Event& event);
    void takeEvents();
    void draw();
    void followRequestToClose();
    void followSettings();
    void followLayout();
    double now() const;

    Platform& m_platform;
    screens::Pacer& m_pacer;
    Hooks m_hooks;
    Settings m_settings; // This is a copy, as the screens last left the settings.
    Path m_icon;
    sf::RenderWindow m_window;
    Renderer m_renderer;
    Keys m_keys;
    Speaker m_speaker;
    ui::Input m_input;
    const ui::Frame* m_frame = nullptr;
    ui::Picture m_shown;
    bool m_needsRepaint = true;
    std::optional<ui::Cue> m_cue;
    WindowMode m_mode = WindowMode::Framed;
    std::optional<double> m_resizedAt;
    bool m_closeAsked = false;
    bool m_closing = false;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

} // namespace hangman::desktop
