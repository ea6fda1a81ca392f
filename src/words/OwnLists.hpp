#pragma once

#include "storage/Store.hpp"
#include "words/Library.hpp"

namespace hangman {

// The user's own lists, kept in the data folder and shared by all players.
// A list that is saved can be played even while it cannot be written.
class OwnLists {
public:
    OwnLists(Store& store, Library& library) : m_store(store), m_library(library) {}

    // Returns the lists sorted by name.
    const std::vector<SharedList>& lists();
    // Loads what other copies of the game have saved.
    void refresh();
    SharedList find(const WordSource& source);
    SharedList named(std::string_view name);
    // Returns `wanted`, or "wanted 2" and so on if a list other than `own` has that name.
    std::string freeName(const std::string& wanted, const WordSource& own = {});
    // Returns a note to add to a "no such list" message. It is empty unless a list was damaged.
    Phrase noteOnDamage();

    // Adds the list, or backs up and replaces the one of its name. Throws FileError if the backup fails.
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
    std::map<Path, Stamp> m_stamps; // Each is a file's stamp when it was last read or written.
    bool m_loaded = false;
};

// The id is always new, so that a new list inherits no records and a name never becomes a path.
WordSource newOwnListSource();
std::string fingerprintOf(const WordList& list);

} // namespace hangman
