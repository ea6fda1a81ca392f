#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "ui/Pager.hpp"

namespace hangman::screens {

// The language of the menus beside that of the words, each under its own name.
class LanguageScreen final : public Screen {
public:
    LanguageScreen(Game& game, SettingsFile& settings, const Library& library,
                   const std::vector<std::string>& translated);

    void show(ScreenContext& context) override;

private:
    using Choices = std::vector<const Language*>;

    static const Language* showChoices(ui::Ui& ui, ui::Rect area, std::string_view idName, ui::Pager& pager,
                                       const Choices& choices, const std::string& current);
    void chooseWords(ScreenContext& context, const std::string& code);

    Game& m_game;
    SettingsFile& m_settings;
    Choices m_menus;
    Choices m_words;
    ui::Pager m_menusPager{ui::Pager::Rank::Second};
    ui::Pager m_wordsPager;
};

// A globe, which needs no reading.
void showLanguageButton(ScreenContext& context, ui::Rect rect);

} // namespace hangman::screens
