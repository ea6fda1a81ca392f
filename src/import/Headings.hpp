#pragma once

#include "words/Languages.hpp"

// These recognise list titles and column headings, in the languages that the game knows best.
namespace hangman {

// If a name such as "word_type" fits several topics, the earliest one here wins.
enum class Topic {
    Other,
    Example,
    Category,
    Clue,
    Word,
    LanguageCode, // The column says which language the list is in.
    InLanguage,   // The heading names the language of the words under it, such as "French".
};

// What a column heading or a JSON key stands for.
std::optional<Topic> topicOf(std::string_view heading, const Languages& languages);
// Finds the language in a heading such as "Spanish word".
const Language* languageIn(std::string_view heading, const Languages& languages);
// Whether a row is mostly column headings, one of them for the words. A few prove nothing:
// "answer", "group" and "question" are spelling words too.
bool namesColumns(const std::vector<std::string>& cells, const Languages& languages);
bool isPlainWordHeading(std::string_view heading);
// Whether a JSON key holds the name of the object that contains it.
bool isNamingKey(std::string_view key);

// Whether a line reads like "Week 12 spelling words" rather than like something to guess.
bool soundsLikeTitle(std::string_view line);
// Whether a line holds a word such as "the" or "of", which phrases have and spelling lists seldom do.
bool soundsLikePhrase(std::string_view line);
// Whether a sheet's name says that it explains the others.
bool namesNotes(std::string_view name);
bool soundsLikeDate(std::string_view line);
// Whether a cell is a part of speech, a gender or a level.
bool isGrammarTag(std::string_view cell);

} // namespace hangman
