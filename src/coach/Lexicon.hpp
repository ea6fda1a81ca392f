#pragma once

#include "core/Position.hpp"
#include "words/Library.hpp"

#include <unordered_map>

namespace hangman {

// The Dodger uses only single words with no marks. In English, they must use only a to z.
bool suitsDodger(const Entry& entry, const WordList& list);

// A list's words, spelt in keys and grouped by blank pattern. It never changes, so threads may share it.
class Lexicon {
public:
    struct Word {
        std::u32string spelling;
        const Entry* entry;
        bool suitsDodger;
    };

    explicit Lexicon(SharedList list);

    const WordList& list() const { return *m_list; }
    std::vector<const Word*> fitting(const Position& position) const;
    // Returns each distinct blank pattern in the list.
    std::vector<std::u32string> shapes() const;
    // The keys are sorted by how many words contain them, commonest first.
    const std::u32string& keysByFrequency() const { return m_keysByFrequency; }

private:
    SharedList m_list;
    std::unordered_map<std::u32string, std::vector<Word>> m_wordsByShape;
    std::u32string m_keysByFrequency;
};

using Spellings = std::vector<std::u32string_view>;
Spellings spellingsOf(const std::vector<const Lexicon::Word*>& words);

// Returns a mask with one bit for each place in the spelling, set where `key` appears.
std::uint64_t placesOfKey(std::u32string_view spelling, char32_t key);
// Groups the words that have `key` in the same places. The order of the groups is fixed.
std::vector<Spellings> groupByAnswer(const Spellings& words, char32_t key);

} // namespace hangman
