#pragma once

#include "play/Game.hpp"
#include "screens/Looks.hpp"
#include "ui/Widgets.hpp"

#include <utility>

namespace hangman::screens {

using namespace ui;

class Stage;

class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    // An Error that escapes is shown to the player.
    virtual void show(Stage& stage) = 0;
    // The game is closing, with no chance to ask about what is unsaved.
    virtual void keepWork(Stage& /*stage*/) {}
    // A dialog is drawn over the screen that opened it.
    virtual bool isDialog() const { return false; }
};

// What a screen works with. Changes of screen take effect when the frame ends.
class Stage {
public:
    struct Close {};
    struct BackToRound {};
    using Change = std::variant<std::unique_ptr<Screen>, Close, BackToRound>;

    Stage(Ui& kit, Game& played, Looks& loaded) : ui(kit), game(played), looks(loaded) {}

    template <typename Kind, typename... Arguments>
    void open(Arguments&&... arguments) {
        m_changes.emplace_back(std::make_unique<Kind>(std::forward<Arguments>(arguments)...));
    }
    void close() { m_changes.emplace_back(Close{}); }
    void backToRound() { m_changes.emplace_back(BackToRound{}); }
    std::vector<Change> takeChanges() { return std::exchange(m_changes, {}); }

    // A remark that takes the footer's place until the next key or click.
    void remark(std::string text) { m_remark = std::move(text); }
    const std::string& currentRemark() const { return m_remark; }

    GameData& data() { return game.data(); }
    const Settings& settings() { return data().settings.get(); }
    const Figure& figure() { return looks.figure(settings().figure); }

    Ui& ui;
    Game& game;
    Looks& looks;

private:
    std::vector<Change> m_changes;
    std::string m_remark;
};

} // namespace hangman::screens
