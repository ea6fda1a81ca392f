#include "school/Assignment.hpp"

#include "core/Clue.hpp"
#include "core/Text.hpp"
#include "players/Roster.hpp"
#include "words/EntryJson.hpp"
#include "words/Misspelling.hpp"

#include <algorithm>
#include <utility>

namespace hangman {
namespace {

constexpr Names<Assignment::Reader, 2> readerNames{{"voice", "teacher"}};

} // namespace

bool Assignment::covers(const Result& result) const {
    return result.assignment ? result.assignment == id
                             : weekLength && result.source == list && !result.againstDodger;
}

std::optional<std::size_t> Assignment::placeOf(std::string_view word) const {
    const auto folded = [](const Entry& entry) { return text::fold(entry.word); };
    auto found = std::ranges::find(words, text::fold(word), folded);
    if (const auto typo = corrections.find(text::fold(word));
        found == words.end() && typo != corrections.end())
        found = std::ranges::find(words, text::fold(typo->second), folded);
    return found == words.end() ? std::nullopt
                                : std::optional(static_cast<std::size_t>(found - words.begin()));
}

std::set<std::size_t> Assignment::placesPlayedIn(const std::vector<Result>& history) const {
    std::set<std::size_t> played;
    for (const Result& result : history)
        if (const auto place = covers(result) ? placeOf(result.word) : std::nullopt)
            played.insert(*place);
    return played;
}

void Assignment::correct(std::size_t place, std::string_view typed) {
    const std::string word = tidyWord(typed);
    if (const auto reason = whyUnplayable(word, 1))
        throw Error(tr("That cannot be played: {reason}.", {{"reason", *reason}}));
    if (placeOf(word).value_or(place) != place)
        throw Error(tr("“{word}” is in the list already.", {{"word", word}}));
    const Entry& entry = words.at(place);
    corrections[text::fold(entry.word)] = entry.word;
    for (auto& [typo, right] : corrections)
        if (right == entry.word)
            right = word;
    correctWord(words, place, word);
}

void correctWord(std::vector<Entry>& entries, std::size_t place, const std::string& word) {
    const std::string typo = std::exchange(entries.at(place).word, word);
    entries[place].say.clear();
    for (Entry& entry : entries)
        for (const auto& [wrong, right] :
             {std::pair{typo, word}, {text::capitalised(typo), text::capitalised(word)}})
            for (auto at = entry.clue.find(wrong); at != notFound; at = entry.clue.find(wrong, at + 1)) {
                const std::size_t end = at + wrong.size();
                const bool whole = (at == 0 || !text::isAsciiLetter(entry.clue[at - 1])) &&
                                   (end == entry.clue.size() || !text::isAsciiLetter(entry.clue[end]));
                if (whole) {
                    entry.clue.replace(at, wrong.size(), right);
                    at += right.size() - 1;
                }
            }
}

Phrase Assignment::title() const {
    const Phrase name = listTitle(list, listName);
    return isTest() ? tr("Test: {list}", {{"list", name}}) : name;
}

std::string sentenceOf(const Assignment& test, std::size_t place, const Alphabet& alphabet) {
    std::string sentence = test.words.at(place).clue;
    for (const Entry& entry : test.words)
        sentence = clueWithoutWord({entry.word, sentence}, alphabet);
    return sentence;
}

Assignment assignmentOn(const WordList& list, Date today) {
    return {.id = randomId(),
            .date = today,
            .list = list.source,
            .listName = list.name,
            .language = list.language,
            .words = list.entries,
            .practiceAccents = list.accents,
            .marking = {.capitals = capitalsMatterIn(list.entries)}};
}

Assignment testOn(const Assignment& practice, Date today) {
    Assignment test =
        assignmentOn({practice.list, practice.listName, practice.language, {}, practice.words}, today);
    test.kind = Assignment::Kind::Test;
    test.group = practice.group;
    return test;
}

WordList listOf(const Assignment& assignment, const Library& library) {
    return {assignment.list,     assignment.listName,
            assignment.language, library.languages().alphabetFor(assignment.words, assignment.language),
            assignment.words,    assignment.practiceAccents};
}

std::vector<Phrase> warningsAbout(const Assignment& assignment, Library& library) {
    const std::string language = languageOrEnglish(assignment.language);
    const bool spoken = assignment.isTest() || assignment.clues == Clues::Dictated;
    std::vector<std::string> unclear;
    for (const Entry& entry : assignment.words)
        if (spoken && entry.clue.empty() && hasDictionary(language) &&
            library.dictionary().soundsLikeAnother(entry.word))
            unclear.push_back(entry.word);
    std::vector<Phrase> warnings;
    if (Phrase misspelt = describeMisspellings(listOf(assignment, library), library);
        !misspelt.empty() && !assignment.list.supplied())
        warnings.push_back(std::move(misspelt));
    if (!unclear.empty())
        warnings.push_back(tr("These sound like other words, so they need a sentence: {words}.",
                              {{"words", listed(unclear)}}));
    return warnings;
}

Json assignmentJson(const Assignment& assignment) {
    Json json{{"id", assignment.id},
              {"group", assignment.group},
              {"date", isoDate(assignment.date)},
              {"test", assignment.isTest()},
              {"list", assignment.list.stored()},
              {"list_name", assignment.listName},
              {"language", assignment.language},
              {"clues", cluesNames.of(assignment.clues)},
              {"accents", accentsNames.of(assignment.practiceAccents)},
              {"words", entriesJson(assignment.words)}};
    if (assignment.isTest())
        json.update(Json{{"marks_accents", assignment.marking.accents},
                         {"marks_capitals", assignment.marking.capitals},
                         {"read_by", readerNames.of(assignment.reader)},
                         {"closed", assignment.closed}});
    for (const auto& [typo, word] : assignment.corrections)
        json["corrections"].push_back({{"typo", typo}, {"word", word}});
    if (assignment.weekLength)
        json["week_length"] = *assignment.weekLength;
    return json;
}

Assignment readAssignment(const Fields& fields) {
    Assignment assignment{.date = fields.date("date").value_or(Date{}),
                          .list = readSource(fields, "list"),
                          .words = readEntries(fields, "words")};
    fields.read("id", assignment.id);
    // The id becomes the name of a file.
    if (assignment.id.find_first_not_of("0123456789abcdef") != notFound || assignment.id.size() > 32) {
        fields.fault("id", tr("\"{key}\" is not an id"));
        assignment.id = randomId();
    }
    fields.read("group", assignment.group);
    bool test = false;
    fields.read("test", test);
    assignment.kind = test ? Assignment::Kind::Test : Assignment::Kind::Practice;
    fields.read("list_name", assignment.listName);
    fields.read("language", assignment.language);
    fields.read("clues", assignment.clues, cluesNames);
    fields.read("accents", assignment.practiceAccents, accentsNames);
    fields.read("marks_accents", assignment.marking.accents);
    fields.read("marks_capitals", assignment.marking.capitals);
    fields.read("read_by", assignment.reader, readerNames);
    fields.read("closed", assignment.closed);
    fields.forEach("corrections", [&](const Fields& item) {
        std::string typo;
        item.read("typo", typo);
        item.read("word", assignment.corrections[typo]);
    });
    if (int length = 0; fields.has("week_length")) {
        fields.read("week_length", length, 0, static_cast<int>(maxEntries));
        assignment.weekLength = length;
    }
    return assignment;
}

} // namespace hangman
