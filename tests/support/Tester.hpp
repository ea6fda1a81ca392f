#pragma once

#include "screens/App.hpp"
#include "support/MockVoice.hpp"
#include "support/World.hpp"

namespace hangman::test {

ui::Fonts& sharedFonts();

// Plays the screens as a person would, with no display.
struct Tester : World {
    void launch(const Options& options = {});
    void send(const ui::Event& event = {});
    void type(std::string_view characters);
    // Taps z, with a pause before and after.
    void playAgain();
    void press(ui::Key key);
    // Throws if no control has this label. `nth` picks among several that do.
    void click(std::string_view label, std::size_t nth = 0);
    // Clicks a control by its id, which works in any language.
    void use(ui::Id id);
    void clickAt(ui::Vec point);
    void pass(double seconds);
    // Lets animations and the solver finish.
    void settle();
    void change(const std::function<void(Settings&)>& edit);

    const ui::Widget* find(std::string_view label, std::size_t nth = 0) const;
    bool has(ui::Id id) const;
    // Returns all the text on screen, with a space between runs.
    std::string screenText() const;
    bool sees(std::string_view text) const;
    const Round& round() const { return game->round(); }

    ui::Input input{{1280, 720}};
    ui::Frame frame; // This is the latest frame, but with every failure and notice so far.
    std::string clipboard;
    Catalog catalog;
    screens::OpenFileDialog openFileDialog;
    MockVoice voice;
    std::optional<screens::App> app;
    // If this is set, input reaches the app through it.
    std::function<ui::Frame(const ui::Input&)> relay;
};

// Presses Save in the list editor, and returns the entries of the first own list.
std::vector<Entry> savedEntries(Tester& t);

} // namespace hangman::test
