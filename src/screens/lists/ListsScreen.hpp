#pragma once

#include "game/Game.hpp"
#include "modes/Series.hpp"
#include "screens/school/ClassesPanel.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "ui/Pager.hpp"

namespace hangman::screens {

// Shows the user's own lists, the ready-made lists or the classes, each on a tab.
class ListsScreen final : public Screen {
public:
    ListsScreen(Game& game, OwnLists& ownLists, Drafts& drafts, Classes& classes)
        : m_game(game), m_ownLists(ownLists), m_drafts(drafts), m_classes(classes) {}
    void show(ScreenContext& context) override;

private:
    enum class Tab { Own, ReadyMade, Classes };

    void arrive(ScreenContext& context);
    void showLists(ScreenContext& context, ui::Rect area);

    void showNames(ScreenContext& context, const std::vector<SharedList>& lists, ui::Rect area);
    void showOwnActions(ScreenContext& context, const SharedList& list, ui::Rect area);
    void showChosen(ScreenContext& context, const SharedList& list, ui::Rect area);

    void askToDelete(ScreenContext& context, const SharedList& list);

    Game& m_game;
    OwnLists& m_ownLists;
    Drafts& m_drafts;
    Classes& m_classes;
    bool m_opened = false;
    Tab m_tab = Tab::Own;
    WordSource m_chosen;
    Clues m_clues = Clues::OnRequest;
    ui::Pager m_pager;
    ClassesPanel m_classesPanel{m_classes};
};

} // namespace hangman::screens
