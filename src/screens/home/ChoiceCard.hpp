#pragma once

#include "game/Game.hpp"
#include "screens/shell/ScreenContext.hpp"

namespace hangman::screens {

// The card on Home where the player chooses the figure, the rules, the words and the category.
class ChoiceCard {
public:
    ChoiceCard(Game& game, const RuleBook& ruleBook, WordLists& wordLists)
        : m_game(game), m_ruleBook(ruleBook), m_wordLists(wordLists) {}

    void show(ScreenContext& context, ui::Rect rect);

private:
    void pickRules(ScreenContext& context);
    void pickWords(ScreenContext& context);
    void pickCategory(ScreenContext& context);

    Game& m_game;
    const RuleBook& m_ruleBook;
    WordLists& m_wordLists;
};

} // namespace hangman::screens
