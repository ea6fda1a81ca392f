#pragma once

#include "players/Decks.hpp"
#include "players/RecordKeeper.hpp"
#include "players/Roster.hpp"

namespace hangman {

// The games of "I'll guess yours" that each side has won.
struct MindReadingTally {
    int computer = 0;
    int player = 0;
};

// The open files of the player who is playing.
class Profile {
public:
    Profile(Store& store, Player who, const Path& where);
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;
    ~Profile() { m_store.watch({}); }

    // Whether another copy of the game has deleted this player.
    bool deleted() { return m_store.deletedElsewhere(mindReadingFile()); }
    // Returns the results in the last `maxBytes` of the log, oldest first. It can be cancelled.
    std::vector<Result> history(std::uintmax_t maxBytes = UINTMAX_MAX);

    MindReadingTally mindReading();
    // Pass -1 to take back a game that is undone.
    void addToMindReading(MindReadingTally games);

    // These are the names of the things that the player has chosen to wear, and of their scene.
    const std::vector<std::string>& outfit();
    void setOutfit(std::vector<std::string> names);

    Player player;
    const Path folder;
    RecordKeeper recordKeeper;
    Decks decks;

private:
    Path mindReadingFile() const { return folder / "mind-reading.json"; }
    void saveMindReading(MindReadingTally tally);

    Store& m_store;
    std::optional<std::vector<std::string>> m_outfit;
};

} // namespace hangman
