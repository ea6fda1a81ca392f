#pragma once

#include "core/Rng.hpp"
#include "storage/Store.hpp"
#include "words/WordList.hpp"

#include <map>

namespace hangman {

// Tracks which words of each list a player has had, so that none repeats until its pool is used up. Missed
// words come first in the next pass.
class Decks {
public:
    Decks(Store& store, Path folder) : m_store(store), m_folder(std::move(folder)) {}

    // `pool` holds entries of `list`, and is not empty.
    Entry draw(const WordList& list, const std::vector<const Entry*>& pool, Rng& rng);
    // Draws up to `count` words in random order, preferring missed words and then those not yet dealt.
    std::vector<Entry> drawMany(const WordList& list, std::size_t count, Rng& rng);
    void noteResult(const WordSource& list, const std::string& word, bool won);

private:
    struct Deck {
        std::set<std::string> seen;
        std::set<std::string> missed;
        std::string last;
    };

    Path fileOf(const std::string& source) const;
    Deck& load(const std::string& source);
    void save(const std::string& source);

    Store& m_store;
    Path m_folder;
    std::map<std::string, Deck> m_decks;
};

} // namespace hangman
