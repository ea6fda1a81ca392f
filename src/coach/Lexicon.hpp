#pragma once

#include "core/Position.hpp"
#include "words/Library.hpp"

#include <unordered_map>

namespace hangman {

// Single words with no marks; in English, a to z only.
bool suitsDodger(const Entry& entry, const WordList& list);

// A list's words by their shape, spelt in keys. It never changes, so threads may share it.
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
    // The blank pattern of each shape that has words.
    std::vector<std::u32string> shapes() const;
    // The keys, those in most words first.
    const std::u32string& keysByFrequency() const { return m_keysByFrequency; }

private:
    SharedList m_list;
    std::unordered_map<std::u32string, std::vector<Word>> m_wordsByShape;
    std::u32string m_keysByFrequency;
};

using Spellings = std::vector<std::u32string_view>;
Spellings spellingsOf(const std::vector<const Lexicon::Word*>& words);

// One bit for each letter of the spelling, set where `key` stands.
std::uint64_t placesOfKey(std::u32string_view spelling, char32_t key);
// The words in groups that would answer `key` alike, in a fixed order.
std::vector<Spellings> groupByAnswer(const Spellings& words, char32_t key);

} // namespace hangman
