#pragma once

#include "game/Dealer.hpp"

namespace hangman {

// The entries of one list that a round may be dealt from.
struct WordPool {
    SharedList list;
    std::vector<const Entry*> entries;

    const Entry& any(Rng& rng) const { return *entries[rng.below(entries.size())]; }
};

using EntryTest = bool (*)(const Entry&, const WordList&);

// Returns the chosen words that pass the test. If none do, it returns any in the same list that pass.
WordPool poolFor(const Dealer& dealer, EntryTest suits = nullptr);
// Narrows a pool to the tricky words that are due. It does so half of the time, so that a word that is
// skipped does not come straight back.
void favourTrickyWords(WordPool& pool, const Dealer& dealer);

} // namespace hangman
