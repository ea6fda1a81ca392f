#pragma once

#include "core/Alphabet.hpp"
#include "core/Entry.hpp"
#include "platform/Files.hpp"

#include <span>

namespace hangman {

class Fields;

struct Language {
    std::string code;
    std::string name;
    std::string englishName;
    std::u32string keys;
    std::u32string keyboard; // rows with spaces between them; may be empty
    std::u32string twins;    // as Alphabet takes them
    std::vector<std::string> otherCodes;
    std::u32string accents; // letters that it uses, and that have no key of their own
    std::string signs;      // groups of letters that are typical of it; _ is the edge of a word
};

class Languages {
public:
    // The second file adds those that have words, and nothing more that is known of them.
    Languages(const Path& file, const Path& moreLanguages);

    const std::vector<Language>& all() const { return m_languages; }
    // Those that a list is ever taken to be in, unasked.
    std::span<const Language> guessable() const { return std::span(m_languages).first(m_guessable); }
    // By code ("de", "de_AT") or by name; null if unknown.
    const Language* find(std::string_view codeOrName) const;
    // The keys of the language, or else of the list's main script, and any that the whole list needs besides.
    Alphabet alphabetFor(std::span<const Entry> entries, std::string_view language) const;
    // The same with a key for each accented letter, in these words or in their language.
    Alphabet alphabetWithAccents(std::span<const Entry> entries, std::string_view language) const;
    // The keys in rows, as the nearest real keyboard has them.
    std::vector<std::u32string> keyboardRows(const Alphabet& alphabet) const;

private:
    void read(const Fields& languages);

    std::vector<Language> m_languages;
    std::size_t m_guessable = 0;
    std::array<std::u32string, 3> m_scriptKeys;
};

} // namespace hangman
