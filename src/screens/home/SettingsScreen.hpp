#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

class SettingsScreen final : public Screen {
public:
    SettingsScreen(Game& game, SettingsFile& file, const RuleBook& ruleBook, const Languages& languages)
        : m_game(game), m_file(file), m_languages(languages), m_extreme(ruleBook.find(extremeRules)) {}
    void show(ScreenContext& context) override;

private:
    void showThemeAndFigure(ScreenContext& context, ui::Rect area, Settings& settings) const;
    void showOwnLook(ScreenContext& context, ui::Rect area, Settings& settings) const;
    void showComforts(ScreenContext& context, ui::Rect area, Settings& settings) const;
    Phrase adviceOnVoice(ScreenContext& context) const;

    Game& m_game;
    SettingsFile& m_file;
    const Languages& m_languages;
    const Rules* m_extreme; // This is null if a school has removed the rule set.
};

} // namespace hangman::screens
