#pragma once

#include "school/Backups.hpp"
#include "school/Classes.hpp"
#include "words/OwnLists.hpp"

namespace hangman {

// Holds whatever was deleted or reset, until it is emptied.
class Bin {
public:
    struct Item {
        enum class Kind { Player, List, Class, Records };

        Kind kind;
        Phrase name;
        Path path;
        Player owner; // It is the deleted player, or the owner of the records.
    };

    Bin(Store& store, Classes& classes, const Backups& backups)
        : m_store(store), m_roster(classes.roster), m_classes(classes), m_ownLists(classes.ownLists),
          m_backups(backups) {}

    std::vector<Item> items() const;
    // These two throw FileError.
    void restore(const Item& item) const;
    void empty() const;

    // These remove for good, and leave no pupil's name or results in any file. They throw FileError.
    void erase(const Item& item) const;
    void erasePlayer(const Player& player) const;
    // Its pupils go too, unless they are in another class.
    void eraseClass(const SchoolClass& schoolClass) const;

private:
    Store& m_store;
    Roster& m_roster;
    Classes& m_classes;
    OwnLists& m_ownLists;
    const Backups& m_backups;
};

} // namespace hangman
