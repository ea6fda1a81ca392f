#pragma once

#include "core/Alphabet.hpp"
#include "core/Entry.hpp"
#include "core/LanguageTag.hpp"
#include "platform/Files.hpp"

#include <span>

namespace hangman {

class Fields;

struct Language {
    std::string code;
    std::string name;
    std::string englishName;
    std::u32string keys;
    std::u32string keyboard; // Spaces separate the rows. It may be empty.
    std::u32string twins;    // They are in the form that Alphabet takes.
    std::vector<std::string> otherCodes;
    std::u32string accents; // The language uses these letters, but they have no keys of their own.
    std::string signs;      // These letter groups are typical of the language. _ is the edge of a word.
};

class Languages {
public:
    // The languages of the second file are known, but are never guessed for a list.
    Languages(const Path& file, const Path& moreLanguages);

    const std::vector<Language>& all() const { return m_languages; }
    // Returns the languages that may be guessed for a list that names none.
    std::span<const Language> guessable() const { return std::span(m_languages).first(m_guessable); }
    // Finds a language by code ("de", "de_AT") or by name. Returns null if it is unknown.
    const Language* find(std::string_view codeOrName) const;
    // Returns its code with the country that was asked for, such as "de-AT", or empty text if it is unknown.
    std::string tagOf(std::string_view codeOrName) const;
    // Returns a name such as "English (US)", or empty text if the language is unknown.
    std::string nameOf(std::string_view tag) const;
    // Returns the name if it is not the language of the menus, and otherwise an empty phrase.
    Phrase nameIfForeign(std::string_view tag, std::string_view menus) const;
    // Returns the keys of the language, or else of the list's main script, plus any that the list needs.
    Alphabet alphabetFor(std::span<const Entry> entries, std::string_view language) const;
    // Works like alphabetFor(), but adds a key for each accented letter in these words or their language.
    Alphabet alphabetWithAccents(std::span<const Entry> entries, std::string_view language) const;
    // Arranges the keys in rows, like the nearest real keyboard.
    std::vector<std::u32string> keyboardRows(const Alphabet& alphabet) const;

private:
    void read(const Fields& languages);

    std::vector<Language> m_languages;
    std::size_t m_guessable = 0;
    std::array<std::u32string, 3> m_scriptKeys;
};

} // namespace hangman
