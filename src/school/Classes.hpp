#pragma once

#include "core/Date.hpp"
#include "players/Roster.hpp"
#include "words/WordSource.hpp"

namespace hangman {

enum class Clues {
    OnRequest,
    AlwaysShown,
    Dictated, // The list is a spelling test, whatever rules the player has chosen.
};
constexpr Names<Clues, 3> cluesNames{{"on-request", "always-shown", "dictated"}};

// A list that was set for a class.
struct Week {
    WordSource list;
    std::string listName;
    Date set;
    Clues clues = Clues::OnRequest;
};

struct SchoolClass {
    struct Pupil {
        std::string playerId;
        std::string registeredAs; // It lets the pupil be matched when the register is read again.
    };

    std::string id;
    std::string name;
    std::vector<Pupil> pupils;
    std::vector<Week> weeks; // The last one is this week's.
};

// What reading a register did.
struct Enrolment {
    SchoolClass schoolClass;
    std::size_t added = 0;
    std::vector<Phrase> notes;
};

// The classes of a data folder. Each change starts from what is on disk, since other copies of the game may
// be running. A bad or taken name throws Error.
class Classes {
public:
    Classes(Store& store, Roster& roster) : m_store(store), m_roster(roster) {}

    // Returns the classes sorted by name.
    std::vector<SchoolClass> all();
    std::optional<SchoolClass> find(const std::string& id);
    std::optional<SchoolClass> named(std::string_view name);
    // Returns the pupils sorted by name, without those in the bin.
    std::vector<Player> pupilsOf(const SchoolClass& schoolClass);

    // Creates the class if it is new. An existing player with a pupil's name and no class becomes that pupil.
    Enrolment enrol(std::string_view className, const std::vector<std::string>& names);
    SchoolClass setWeek(const std::string& id, const Week& week);
    SchoolClass rename(const std::string& id, std::string_view name);
    // Removes a pupil from the class. They stay a player, and keep their records.
    SchoolClass takeOut(const std::string& id, const Player& pupil);

    // These two move a class to the bin and back. They throw FileError.
    void remove(const std::string& id);
    void restore(const Path& binned);
    Path bin() const { return m_store.root() / "bin" / "classes"; }
    std::optional<SchoolClass> read(const Path& file);

private:
    Path folder() const { return m_store.root() / "classes"; }
    Path fileOf(const std::string& id) const { return folder() / pathFrom(id + ".json"); }
    SchoolClass change(const std::string& id, const std::function<void(SchoolClass&)>& edit);
    void write(const SchoolClass& schoolClass);

    Store& m_store;
    Roster& m_roster;
};

} // namespace hangman
