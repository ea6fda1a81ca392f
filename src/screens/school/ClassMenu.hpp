#pragma once

#include "game/PlayerAdmin.hpp"
#include "school/Bin.hpp"
#include "school/ThisComputer.hpp"
#include "screens/shell/Dialogs.hpp"

namespace hangman::screens {

// What a teacher can do to a class. It must outlive the dialogs that it opens.
class ClassMenu {
public:
    ClassMenu(PlayerAdmin players, Classes& classes, ThisComputer& computer, const Bin& bin,
              const Backups& backups)
        : m_players(players), m_classes(classes), m_computer(computer), m_bin(bin), m_backups(backups) {}

    void open(ScreenContext& context, const SchoolClass& schoolClass);
    // The game then starts on the class's grid, with a look that suits children.
    void giveComputerTo(ScreenContext& context, const std::string& classId);

private:
    void offerWork(Menu& menu);
    void offerTestActions(Menu& menu, const std::vector<const Assignment*>& current);
    void offerToTakeBack(Menu& menu);
    void offerPupils(Menu& menu);
    void offerUpkeep(Menu& menu);
    void askToCorrect(ScreenContext& context, const Assignment& assignment);
    void askWhoLeaves(ScreenContext& context);
    void askAboutComputer(ScreenContext& context);
    void askAboutYearsEnd(ScreenContext& context);
    // Saves a backup and the term's marks, then does the work and says where they are.
    void endYear(ScreenContext& context, const std::function<void()>& work);

    PlayerAdmin m_players;
    Classes& m_classes;
    ThisComputer& m_computer;
    const Bin& m_bin;
    const Backups& m_backups;
    SchoolClass m_class;
};

} // namespace hangman::screens
