#pragma once

#include "core/Spelling.hpp"
#include "players/Records.hpp"
#include "words/Library.hpp"

#include <nlohmann/json_fwd.hpp>
#include <set>

namespace hangman {

// How a list is practised.
enum class Clues {
    OnRequest,
    AlwaysShown,
    Dictated, // Each word is spoken and spelt whole, whatever rules the player has chosen.
};
constexpr Names<Clues, 3> cluesNames{{"on-request", "always-shown", "dictated"}};

// What was set, and when. It has its own copy of the words, so no change to a list can reach it.
struct Assignment {
    static constexpr std::size_t maxWords = 200;
    enum class Kind { Practice, Test };
    enum class Reader { Voice, Teacher };

    std::string id;
    std::string group; // It is empty if the whole class has the assignment.
    Date date;
    Kind kind = Kind::Practice;

    WordSource list;
    std::string listName;
    std::string language;
    std::vector<Entry> words;
    std::map<std::string, std::string> corrections; // Each maps a folded typo to the word that replaced it.

    Clues clues = Clues::OnRequest;
    Accents practiceAccents = Accents::Free;
    Marking marking;
    Reader reader = Reader::Voice;
    bool closed = false;

    // An assignment that was made from a week of format 1 has the length that its list had then. It also
    // takes the results on that list that name no assignment.
    std::optional<std::size_t> weekLength;

    bool isTest() const { return kind == Kind::Test; }
    bool covers(const Result& result) const;
    // Finds a word, or the word that replaced it.
    std::optional<std::size_t> placeOf(std::string_view word) const;
    std::set<std::size_t> placesPlayedIn(const std::vector<Result>& history) const;
    // Throws Error if the new word cannot be played, or is there already.
    void correct(std::size_t place, std::string_view typed);
    Phrase title() const;
};

// Puts a word right in every sentence of the list too.
void correctWord(std::vector<Entry>& entries, std::size_t place, const std::string& word);
// A word's sentence, with a blank for each of the test's words.
std::string sentenceOf(const Assignment& test, std::size_t place, const Alphabet& alphabet);

// Practice of a whole list, with a new id.
Assignment assignmentOn(const WordList& list, Date today);
// A new test of the same words, for the same pupils.
Assignment testOn(const Assignment& practice, Date today);
WordList listOf(const Assignment& assignment, const Library& library);
// What a teacher should hear before setting it: likely misspellings, and words that sound like others.
std::vector<Phrase> warningsAbout(const Assignment& assignment, Library& library);

nlohmann::ordered_json assignmentJson(const Assignment& assignment);
Assignment readAssignment(const Fields& fields);

} // namespace hangman
