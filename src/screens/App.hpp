#pragma once

#include "game/Game.hpp"
#include "screens/shell/FileDialog.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "setup/GameData.hpp"

namespace hangman::screens {

// All the screens, as one function from input to a frame.
class App {
public:
    // The game has been started.
    App(Game& game, GameData& data, ui::Fonts& fonts, Catalog catalog, ui::Clipboard clipboard,
        OpenFileDialog openFileDialog, Voice& voice);

    // For a file of homework that the game was started with.
    void open(const Path& homework) { m_context.navigator.goTo(OpenedHomework{homework}); }
    ui::Frame update(const ui::Input& input);
    // The player wants to close the window. If that would lose something, they are asked first.
    bool mayClose();
    // Call as the window closes.
    void quit();
    const Catalog& catalog() const { return m_catalog; }

private:
    ui::Frame pass(const ui::Input& input);
    void followLanguage(const ui::Input& input);
    // The topmost that is not a dialog.
    Screen& pageScreen() const;
    void showScreens();
    void takeGlobalKeys();
    void passOnNotices();
    void keepWork();
    void catchUp(const ui::Input& input);
    void warnOfUndrawableText(ui::Frame& frame);
    // These two catch any Error, and Cancel.
    std::optional<Phrase> failureOf(const std::function<void()>& work);
    void attempt(const std::function<void()>& work);
    void fail(const Phrase& reason);
    void apply(Navigator::Change change);
    bool applyChanges();

    Game& m_game;
    GameData& m_data;

    Catalog m_catalog;
    std::string m_languageSet; // as the settings last had it
    ui::Ui m_ui;
    views::Artwork m_artwork;
    Narrator m_narrator;
    ScreenContext m_context;
    std::vector<std::unique_ptr<Screen>> m_screens;
    std::vector<std::string> m_failures;
    std::vector<std::string> m_notices;
    double m_retryAt = 0;
    bool m_warnedOfClosing = false;
    bool m_warnedOfScript = false; // since the screen last changed
};

// For when the game cannot start, and whoever double-clicked it has no terminal to read.
ui::Frame failureFrame(ui::Fonts& fonts, const Catalog& catalog, const ui::Input& input,
                       const Phrase& message);

} // namespace hangman::screens
