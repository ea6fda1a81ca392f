#pragma once

#include "game/Game.hpp"
#include "school/Backups.hpp"
#include "school/Classes.hpp"
#include "school/ThisComputer.hpp"
#include "screens/shell/Screen.hpp"

namespace hangman::screens {

// Offers Back up, Restore and a shared folder.
class HousekeepingScreen final : public Screen {
public:
    HousekeepingScreen(Game& game, Classes& classes, const Backups& backups, ThisComputer& computer)
        : m_game(game), m_classes(classes), m_backups(backups), m_computer(computer),
          m_shared(computer.get().sharedFolder) {}

    void show(ScreenContext& context) override;

private:
    void askToRestore(ScreenContext& context);
    void restore(ScreenContext& context, const Path& file);
    void askAboutSharing(ScreenContext& context);
    void share(const Path& folder);

    Game& m_game;
    Classes& m_classes;
    const Backups& m_backups;
    ThisComputer& m_computer;
    Path m_shared;
    bool m_mustRestart = false;
};

// Saves a backup among the user's documents, and returns its path. Throws FileError.
Path saveBackup(ScreenContext& context, const Backups& backups);

} // namespace hangman::screens
