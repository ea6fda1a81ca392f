#pragma once

#include "players/RecordKeeper.hpp"

#include <optional>

namespace hangman {

struct Player {
    static constexpr std::size_t maxNameLength = 30;

    std::string id;   // It is the folder's name, and is independent of the player's name.
    std::string name; // It is empty for the guest.
    std::string chosenPicture;
    // These are kept here and not in a class, so that deleting a pupil's folder leaves no name behind.
    std::string firstClass;           // It is empty for a player who has never been in a class.
    std::string registeredAs;         // It finds the pupil when a register is read again.
    std::vector<std::string> senders; // Each stands for a home whose hand-ins are this pupil's.

    bool isPupil() const { return !firstClass.empty(); }

    // Everybody has one, so that a child who cannot read yet can find their card.
    std::string picture() const;
    Phrase shownName() const { return name.empty() ? tr("Guest") : verbatim(name); }
};

// The players of a data folder. A bad or taken name throws Error.
class Roster {
public:
    explicit Roster(Store& store) : m_store(store) {}

    // Returns the players sorted by name, with the guest first.
    std::vector<Player> players();
    std::optional<Player> find(std::string_view name);
    std::optional<Player> withId(const std::string& id);
    // Creates the player if the name is new. An empty name gives the guest.
    Player named(std::string_view name);
    // Always creates new players. A name that is taken gets a number after it.
    std::vector<Player> addAll(std::vector<Player> wanted);
    // Returns the player who played last.
    Player current();
    void makeCurrent(const Player& player);
    // These start from what is on disk. They throw Error if another copy of the game has deleted the player.
    Player change(const Player& player, const std::function<void(Player&)>& edit);
    Player rename(const Player& player, std::string_view name);
    // Changes the file in a folder, which may be in the bin.
    void write(const Player& player, const Path& folder);
    // These two move a folder to the bin and back, all at once or not at all. They throw FileError.
    Path remove(const Player& player);
    Player restore(const Path& binned);
    Path bin() const { return m_store.root() / "bin" / "players"; }
    Player read(const Path& folder);
    Path folderOf(const Player& player) const;
    Log logOf(const Player& player) const { return {m_store, folderOf(player)}; }
    RecordKeeper recordKeeperOf(const Player& player) const {
        return {m_store, folderOf(player), player.name};
    }

private:
    bool holdsPlayer(const Path& folder) const;
    Player create(Player player);

    Store& m_store;
};

// A new id for a player, a class or an assignment.
std::string randomId();
// The name, with a number after it if a known player has it already.
std::string freeName(const std::string& wanted, const std::vector<Player>& known);
void sortByName(std::vector<Player>& players);
// The search ignores case.
std::optional<Player> findByName(const std::vector<Player>& players, std::string_view name);

// Returns the pictures that a player can pick from.
const std::vector<std::string>& portraits();

// Returns the name tidied.
std::string checkedName(std::string_view typed);

} // namespace hangman
