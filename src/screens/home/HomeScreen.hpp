#pragma once

#include "game/Game.hpp"
#include "school/Classes.hpp"
#include "screens/home/ChoiceCard.hpp"
#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

class HomeScreen final : public Screen {
public:
    HomeScreen(Game& game, const RuleBook& ruleBook, WordLists& wordLists, Classes& classes)
        : m_game(game), m_classes(classes), m_choices(game, ruleBook, wordLists) {}
    void show(ScreenContext& context) override;

private:
    void showTiles(ScreenContext& context, ui::Rect area);
    void showPlayButtons(ScreenContext& context, ui::Rect area);

    Game& m_game;
    Classes& m_classes;
    ChoiceCard m_choices;
    std::optional<double> m_openedAt;

    Phrase m_journeyNews;
    Phrase m_classNews;
    LastSeen<std::size_t> m_newsReadAt;
};

} // namespace hangman::screens
