#pragma once

#include "game/PlayerAdmin.hpp"
#include "school/ListReport.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "ui/Pager.hpp"

namespace hangman::screens {

// Shows a grid of the pupils' names. One click starts a pupil on this week's list.
class ClassScreen final : public Screen {
public:
    ClassScreen(Game& game, PlayerAdmin players, WordLists& wordLists, Classes& classes, Roster& roster,
                std::string classId)
        : m_game(game), m_players(players), m_wordLists(wordLists), m_classes(classes), m_roster(roster) {
        m_class.id = std::move(classId);
    }

    void show(ScreenContext& context) override;

private:
    // Returns whether the class still exists.
    bool load();
    void showWeek(ScreenContext& context, ui::Rect rect);
    void showPupils(ScreenContext& context, ui::Rect area);
    void start(ScreenContext& context, const Player& pupil);
    void setWeek(const WordList& list, Clues clues);
    void askForList(ScreenContext& context);
    void askForClues(ScreenContext& context);
    void askWhoLeaves(ScreenContext& context);
    void askForMore(ScreenContext& context);

    Game& m_game;
    PlayerAdmin m_players;
    WordLists& m_wordLists;
    Classes& m_classes;
    Roster& m_roster;
    SchoolClass m_class;
    SharedList m_list; // This is null until the class is given a list.
    WeeksReport m_week;
    LastSeen<std::size_t> m_readAt;
    ui::Pager m_pager;
};

} // namespace hangman::screens
