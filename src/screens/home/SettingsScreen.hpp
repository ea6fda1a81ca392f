#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

class SettingsScreen final : public Screen {
public:
    SettingsScreen(Game& game, const RuleBook& ruleBook)
        : m_game(game), m_extreme(ruleBook.find(extremeRules)) {}
    void show(ScreenContext& context) override;

private:
    void showComforts(ScreenContext& context, ui::Rect area, Settings& settings) const;
    Phrase adviceOnVoice(ScreenContext& context) const;

    Game& m_game;
    const Rules* m_extreme; // This is null if a school has removed the rule set.
};

} // namespace hangman::screens
