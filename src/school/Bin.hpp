#pragma once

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

    Bin(Store& store, Roster& roster, Classes& classes, OwnLists& ownLists)
        : m_store(store), m_roster(roster), m_classes(classes), m_ownLists(ownLists) {}

    std::vector<Item> items() const;
    // These two throw FileError.
    void restore(const Item& item) const;
    void empty() const;

private:
    Store& m_store;
    Roster& m_roster;
    Classes& m_classes;
    OwnLists& m_ownLists;
};

} // namespace hangman
