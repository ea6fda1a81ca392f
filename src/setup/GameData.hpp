#pragma once

#include "game/RuleBook.hpp"
#include "modes/BuiltInModes.hpp"
#include "players/Settings.hpp"
#include "school/Assignments.hpp"
#include "school/Bin.hpp"
#include "school/HandInCollector.hpp"
#include "school/TeacherPin.hpp"
#include "school/ThisComputer.hpp"
#include "setup/Environment.hpp"
#include "words/Drafts.hpp"

namespace hangman {

// Owns the parts of a running program and connects them. Only each program's top level sees this. Other code
// is handed just the parts that it uses.
struct GameData {
    explicit GameData(Environment outside) : environment(std::move(outside)) {
        try {
            classes.upgradeAll();
        } catch (const FileError& error) {
            store.notices.add(error.reason());
        }
    }

    const Environment environment;
    Store store{environment.dataFolder};
    Backups backups{store};
    ThisComputer computer{store, environment.ownFolder};
    Library library{environment.resources / "assets"};
    OwnLists ownLists{store, library};
    WordLists wordLists{library, ownLists};
    Drafts drafts{store};
    RuleBook ruleBook{environment.resources / "config" / "rules.json", store};
    ModeBook modes = builtInModes();
    SettingsFile settings{environment.resources, store};
    Roster roster{store};
    Classes classes{store, roster, ownLists, library};
    Assignments assignments{store, classes};
    TeacherPin teacher{store};
    Bin bin{store, classes, backups};
    HandInCollector handIns{classes};
};

} // namespace hangman
