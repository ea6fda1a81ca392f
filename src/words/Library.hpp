#pragma once

#include "core/Date.hpp"
#include "words/Dictionary.hpp"
#include "words/Languages.hpp"
#include "words/Pack.hpp"
#include "words/WordList.hpp"

#include <map>
#include <memory>
#include <unordered_map>
#include <unordered_set>

namespace hangman {

using SharedList = std::shared_ptr<const WordList>;

constexpr Date firstDaily = std::chrono::year(2020) / 1 / 1;

// Throws Error for a day that has no word, or has none yet.
void checkDailyDate(Date date, Date today);

// The words that come with the game, each part loaded when first needed. Throws FileError.
class Library {
public:
    explicit Library(const Path& assets);

    const Path& assets() const { return m_assets; }
    const Languages& languages() const { return m_languages; }
    // The codes of the languages that have words, English first.
    const std::vector<std::string>& packLanguages() const { return m_packLanguages; }
    // Returns the pack language that serves a tag: "de" for "de-AT", and "en-GB" for "en-NZ". It is empty if
    // the language has no words.
    std::string packLanguageFor(std::string_view tag) const;
    // Returns the pack languages to choose from, in order of name. English is there once for each country.
    std::vector<std::string> languagesByName() const;
    // Returns English if none of them has words.
    std::string firstWithWords(const std::vector<std::string>& languages) const;
    // Returns the language's packs with clues and, except in English, the names of pictures.
    SharedList words(const std::string& language);
    // Returns the words of a language that has a dictionary, and then the dictionary's.
    SharedList withDictionary(const std::string& language);
    Dictionary& dictionary() { return m_dictionary; }
    Entry dailyWord(Date date, const std::string& language);
    // Returns null if the language has none.
    SharedList firstWords(const std::string& language);
    const std::vector<SharedList>& schoolLists();
    // Returns the first words and the school lists that are in this language.
    std::vector<SharedList> suppliedLists(const std::string& language);
    // These two give null if there is none.
    SharedList suppliedList(const WordSource& source);
    SharedList suppliedListNamed(std::string_view name, const std::string& language);

    struct Picture {
        std::string emoji;
        bool ambiguous = false; // The word means something else just as often.
    };
    // The key is the folded word.
    using PictureIndex = std::unordered_map<std::string, Picture>;
    const PictureIndex& pictures(std::string_view tag);
    // The name is empty if the picture has none in this language.
    std::string nameOfPicture(const std::string& emoji, const std::string& language);

    // Whether the game has this word in this language, whatever its case and accents.
    bool knows(std::string_view tag, std::string_view word);

    // Whether the text has a whole word that is unfit for school. English is checked as well as these
    // languages, since its swear words are known everywhere.
    bool holdsUnfitWord(std::string_view text, const std::vector<std::string>& languages);

private:
    bool hasWords(const std::string& code) const;
    SharedList loadList(const Path& file, WordSource source, const std::string& language) const;
    Path namesFile(const std::string& language) const {
        return m_assets / "picture-words" / pathFrom(language + ".json");
    }
    Path americanFile() const { return m_assets / "regions" / "en-US.json"; }
    const PictureNames& pictureNames(const std::string& language);
    void addPictureWords(WordList& list);
    const std::vector<std::string>& unfitWords(const std::string& language);

    Path m_assets;
    Languages m_languages;
    std::vector<std::string> m_packLanguages;
    std::map<std::string, SharedList> m_words;
    std::map<std::string, PictureNames> m_pictureNames;
    Dictionary m_dictionary{m_assets / "dictionary"};
    std::map<std::string, SharedList> m_withDictionary;
    std::map<std::string, std::vector<std::string>> m_unfit;
    std::map<std::string, SharedList> m_firstWords;
    std::vector<SharedList> m_schoolLists;
    std::map<std::string, PictureIndex> m_pictures;
    std::map<std::string, std::unordered_set<std::string>> m_known;
};

} // namespace hangman
