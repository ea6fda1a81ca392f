#pragma once

#include "school/Attempts.hpp"
#include "school/SchoolClass.hpp"
#include "words/OwnLists.hpp"

namespace hangman {

// The classes of a data folder. Each change starts from what is on disk, since other copies of the game may
// be running. A bad or taken name throws Error.
class Classes {
public:
    Classes(Store& store, Roster& players, OwnLists& lists, Library& builtIn)
        : roster(players), ownLists(lists), library(builtIn), attempts(store, players), m_store(store) {}

    // Returns the classes sorted by name.
    std::vector<SchoolClass> all();
    std::optional<SchoolClass> find(const std::string& id);
    std::optional<SchoolClass> named(std::string_view name);
    // Returns the pupils sorted by name, without those who have left or are in the bin.
    std::vector<Player> pupilsOf(const SchoolClass& schoolClass);
    // It differs whenever anything that the class's grid or report shows has changed on disk.
    std::string stampOf(const SchoolClass& schoolClass) const;

    // Makes the class if it is new.
    SchoolClass make(std::string_view name);
    // Throws Error if the class has been deleted.
    SchoolClass change(const std::string& id, const std::function<void(SchoolClass&)>& edit);
    void changeAssignment(const std::string& id, const std::string& assignmentId,
                          const std::function<void(Assignment&)>& edit);
    std::vector<Assignment> set(const std::string& id, const std::vector<Assignment>& plans);
    // It corrects the class's other assignments on that list, and the list itself, so that the typo is gone.
    void correct(const std::string& id, const Assignment& assignment, std::size_t place,
                 std::string_view typed);
    // Returns the name tidied, if this class may have it.
    std::string checkName(const std::string& id, std::string_view name);
    SchoolClass rename(const std::string& id, std::string_view name);
    // For a new year. The class keeps its pupils and groups, and loses its assignments.
    void moveOn(const std::string& id, std::string_view name);
    // They stay a player, and keep their records and marks.
    void takeOut(const std::string& id, const Player& pupil);
    // Takes a player's id out of every class, even those in the bin.
    void forget(const std::string& playerId);

    // These two move a class to the bin and back. They throw FileError.
    Path remove(const std::string& id);
    void restore(const Path& binned);
    Path bin() const { return m_store.root() / "bin" / "classes"; }
    // A class of an earlier format is upgraded where it lies.
    std::optional<SchoolClass> read(const Path& file);
    // Call this before any list can be changed, since an upgrade copies lists' words.
    void upgradeAll();

    Roster& roster;
    OwnLists& ownLists;
    Library& library;
    Attempts attempts;

private:
    Path folder() const { return m_store.root() / "classes"; }
    Path fileOf(const std::string& id) const { return folder() / pathFrom(id + ".json"); }
    std::vector<Path> filesWithBin() const;
    void write(const SchoolClass& schoolClass, const Path& file);

    Store& m_store;
};

} // namespace hangman
