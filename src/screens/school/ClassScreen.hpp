#pragma once

#include "school/ListReport.hpp"
#include "screens/school/ClassMenu.hpp"
#include "screens/school/DiskWatch.hpp"
#include "screens/shell/Screen.hpp"
#include "ui/Pager.hpp"
#include "ui/Widgets.hpp"

namespace hangman::screens {

// Shows a grid of the pupils' names. A pupil clicks theirs to start what was set for them.
class ClassScreen final : public Screen {
public:
    ClassScreen(Game& game, PlayerAdmin players, Classes& classes, ThisComputer& computer, ClassMenu menu,
                std::string classId)
        : m_game(game), m_players(players), m_classes(classes), m_computer(computer),
          m_menu(std::move(menu)), m_class{std::move(classId)} {}

    void show(ScreenContext& context) override;

private:
    enum class Work { None, Waiting, Closed };
    struct Card {
        Player pupil;
        Work work = Work::None;
        Progress progress;
    };

    // Returns whether the class still exists.
    bool load(ScreenContext& context);
    void showPrivacyQuestion(ScreenContext& context);
    std::vector<ui::Button> settingButtons(ScreenContext& context);
    void showWork(ScreenContext& context, ui::Rect rect);
    void showPupils(ScreenContext& context, ui::Rect area);
    void start(ScreenContext& context, const Player& pupil);
    void setList(ScreenContext& context, const WordList& list);
    void pasteList(ScreenContext& context);
    void askForList(ScreenContext& context);
    void setTest(ScreenContext& context);

    Game& m_game;
    PlayerAdmin m_players;
    Classes& m_classes;
    ThisComputer& m_computer;
    ClassMenu m_menu;
    SchoolClass m_class;
    std::vector<Card> m_cards;
    bool m_unguarded = false; // There is no PIN, and pupils may use this computer.
    DiskWatch m_watch;
    ui::Pager m_pager;
};

} // namespace hangman::screens
