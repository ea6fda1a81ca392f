#pragma once

#include "storage/Store.hpp"
#include "words/Library.hpp"

namespace hangman {

// The user's own lists, kept in the data folder and shared by all players.
class Shelf {
public:
    Shelf(Store& store, const Languages& languages) : m_store(store), m_languages(languages) {}

    // By name.
    const std::vector<SharedList>& lists();
    SharedList withId(std::string_view id);
    SharedList named(std::string_view name);
    // `wanted`, or "wanted 2" and so on if that is taken.
    std::string freeName(const std::string& wanted);

    // A list with no id is new, or replaces the one of its name; the old words are kept in a backup.
    // It can be played even if it could not be written.
    SharedList save(WordList list);
    void remove(const std::string& id);

private:
    Path fileOf(const std::string& id) const;
    void load(const Path& file);
    bool write(const WordList& list);

    Store& m_store;
    const Languages& m_languages;
    std::vector<SharedList> m_lists;
    bool m_loaded = false;
};

} // namespace hangman
