#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "ui/Pager.hpp"

namespace hangman::screens {

// Chooses the language of the menus and of the words. Each language is shown by its native name.
class LanguageScreen final : public Screen {
public:
    LanguageScreen(Game& game, const Library& library, const std::vector<std::string>& translated);

    void show(ScreenContext& context) override;

private:
    using Choices = std::vector<std::string>;

    std::string languageOfWords() const;
    std::optional<std::string> showChoices(ui::Ui& ui, ui::Rect area, std::string_view idName,
                                           ui::Pager& pager, const Choices& choices,
                                           const std::string& current);
    void chooseWords(ScreenContext& context, const std::string& code);

    Game& m_game;
    const Languages& m_languages;

    Choices m_menus;
    Choices m_words;
    ui::Pager m_menusPager{ui::Pager::Rank::Second};
    ui::Pager m_wordsPager;
};

// The button is a globe, so that someone who cannot read the menus can find it.
void showLanguageButton(ScreenContext& context, ui::Rect rect);

} // namespace hangman::screens
