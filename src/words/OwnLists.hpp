#pragma once

#include "storage/Store.hpp"
#include "words/Library.hpp"

namespace hangman {

// The user's own lists, kept in the data folder and shared by all players.
// A list that is saved can be played even while it cannot be written.
class OwnLists {
public:
    OwnLists(Store& store, Library& library) : m_store(store), m_library(library) {}

    // By name.
    const std::vector<SharedList>& lists();
    // Takes in what other copies of the game have saved.
    void refresh();
    SharedList find(const WordSource& source);
    SharedList named(std::string_view name);
    // `wanted`, or "wanted 2" and so on if a list other than `own` has that name.
    std::string freeName(const std::string& wanted, const WordSource& own = {});
    // What to add to a message about a list that is not there: nothing, unless one was damaged.
    Phrase noteOnDamage();

    // The list is new, or replaces the one of its name, whose words are first put in a backup.
    // Throws FileError if they cannot be.
    SharedList import(WordList list);
    // `basedOn` is the fingerprint of the list as it was opened. If another copy of the game has
    // changed it since, both are kept: this one comes back with another id and name.
    SharedList saveEdit(WordList list, const std::string& basedOn);
    // These two move a list to the bin and back. They throw FileError.
    void remove(const WordSource& source);
    void restore(const Path& binned);
    Path bin() const { return m_store.root() / "bin" / "lists"; }

private:
    struct Stamp {
        std::filesystem::file_time_type changed;
        std::uintmax_t size = 0;
        bool operator==(const Stamp&) const = default;
    };

    static Stamp stampOf(const Path& file);
    Path folder() const { return m_store.root() / "lists"; }
    FileLock lockLists() { return m_store.lock(folder() / "lock"); }
    Path fileOf(const WordSource& source) const;
    SharedList load(const Path& file);
    nlohmann::ordered_json documentOf(const WordList& list);
    void write(const WordList& list, const Path& file);
    SharedList keep(WordList list);

    Store& m_store;
    Library& m_library;
    std::vector<SharedList> m_lists;
    std::map<Path, Stamp> m_stamps; // of each list's file, when it was last read or written
    bool m_loaded = false;
};

// Never one that was used before, so that a new list inherits no records. A name never becomes a path.
WordSource newOwnListSource();
std::string fingerprintOf(const WordList& list);

} // namespace hangman
