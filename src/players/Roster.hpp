#pragma once

#include "players/RecordKeeper.hpp"
#include <optional>

namespace hangman {

struct Player {
    static constexpr std::size_t maxNameLength = 30;

    std::string id;   // It is the folder's name, and is independent of the player's name.
    std::string name; // It is empty for the guest.
    std::string chosenPicture;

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
    // Creates the player if the name is new. An empty name gives the guest.
    Player named(std::string_view name);
    // Always creates new players. A name that is taken gets a number after it.
    std::vector<Player> addAll(const std::vector<std::string>& names);
    // Returns the player who played last.
    Player current();
    void makeCurrent(const Player& player);
    Player rename(const Player& player, std::string_view name);
    Player setPicture(const Player& player, const std::string& picture);
    // These two move a folder to the bin and back, all at once or not at all. They throw FileError.
    void remove(const Player& player);
    Player restore(const Path& binned);
    Path bin() const { return m_store.root() / "bin" / "players"; }
    Player read(const Path& folder);
    Path folderOf(const Player& player) const;
    Log logOf(const Player& player) const { return {m_store, folderOf(player)}; }
    RecordKeeper recordKeeperOf(const Player& player) const {
        return {m_store, folderOf(player), player.name};
    }

private:
    std::string freeId(const std::string& name, const std::vector<Player>& known) const;
    void write(const Player& player);

    Store& m_store;
};

// The search ignores case.
std::optional<Player> findByName(const std::vector<Player>& players, std::string_view name);

// Returns the pictures that a player can pick from.
const std::vector<std::string>& portraits();

// Returns the name tidied.
std::string checkedName(std::string_view typed);

} // namespace hangman
