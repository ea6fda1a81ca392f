#pragma once

#include "game/Deal.hpp"

#include <set>
#include <span>

namespace hangman {

// The words of the tests that are open. No round may show them, so a list that has any of them is locked.
class LockedWords {
public:
    explicit LockedWords(WordLists& wordLists) : m_wordLists(wordLists) {}

    // The words are folded.
    const std::set<std::string>& words() const { return m_words; }
    void setWords(std::set<std::string> words) { m_words = std::move(words); }

    bool locks(const WordList& list) const { return holdsAnyOf(list.entries); }
    bool locks(const Deal& deal) const;
    // A review names other words of the list, so it gets the language's words while the list is locked.
    std::shared_ptr<const Lexicon> safeLexiconOf(const Deal& deal) const;

private:
    bool holdsAnyOf(std::span<const Entry> entries) const;

    WordLists& m_wordLists;
    std::set<std::string> m_words;
};

} // namespace hangman
