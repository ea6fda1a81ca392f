#pragma once

#include "game/Game.hpp"
#include "screens/shell/FileDialog.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "setup/GameData.hpp"

namespace hangman::screens {

// Runs all the screens: it takes input and returns a frame.
class App {
public:
    // `game` must already be started.
    App(Game& game, GameData& data, ui::Fonts& fonts, Catalog catalog, ui::Clipboard clipboard,
        OpenFileDialog openFileDialog, Voice& voice);

    void open(Destination destination) { m_context.navigator.goTo(std::move(destination)); }
    ui::Frame update(const ui::Input& input);
    // Call when the player wants to close the window. If work would be lost, they are asked first.
    bool mayClose();
    // Call as the window closes.
    void quit();
    const Catalog& catalog() const { return m_catalog; }

private:
    ui::Frame pass(const ui::Input& input);
    void followLanguage(const ui::Input& input);
    // Returns the topmost screen that is not a dialog.
    Screen& pageScreen() const;
    void showScreens();
    void takeGlobalKeys();
    void passOnNotices();
    void saveUnsavedWork();
    void catchUp(const ui::Input& input);
    void warnOfUndrawableText(ui::Frame& frame);
    // These two catch any Error, and also the cancelling of a task.
    std::optional<Phrase> failureOf(const std::function<void()>& work);
    void attempt(const std::function<void()>& work);
    void fail(const Phrase& reason);
    void apply(Navigator::Change change);
    bool applyChanges();

    Game& m_game;
    GameData& m_data;

    Catalog m_catalog;
    std::string m_languageSet; // This is the menu language that the settings last named.
    ui::Ui m_ui;
    views::Artwork m_artwork;
    Narrator m_narrator;
    ScreenContext m_context;
    std::vector<std::unique_ptr<Screen>> m_screens;
    std::vector<std::string> m_failures;
    std::vector<std::string> m_notices;
    double m_retryAt = 0;
    bool m_warnedOfClosing = false;
    bool m_warnedOfScript = false; // This is reset when the screen changes.
};

// Shows why the game cannot start, since someone who double-clicked it has no terminal to read.
ui::Frame failureFrame(ui::Fonts& fonts, const Catalog& catalog, const ui::Input& input,
                       const Phrase& message);

} // namespace hangman::screens
