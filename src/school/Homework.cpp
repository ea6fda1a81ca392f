#include "school/Homework.hpp"

#include "core/Rng.hpp"
#include "core/Text.hpp"
#include "import/ListReader.hpp"
#include "players/RecordsJson.hpp"
#include "school/Report.hpp"
#include "school/SealedFile.hpp"
#include "words/Pictures.hpp"

#include <fmt/format.h>

namespace hangman {
namespace {

// Practice is version 1, so that a release without assignments can play it. A test is version 2, since such a
// release would show its words.
constexpr int practiceVersion = 1;
constexpr int testVersion = 2;
constexpr std::size_t randomIdLength = 16;

// Homework from a release without assignments has no id, so it gets a shorter one from its content.
bool isKnownAtSchool(const std::string& assignmentId) {
    return assignmentId.size() == randomIdLength;
}

Assignment readWhatGoesHome(const Json& content, const Fields& fields, Library& library) {
    fields.require({"name", "words"});
    Assignment homework = readAssignment(fields);
    fields.read("name", homework.listName);
    homework.listName = text::shortened(text::tidy(homework.listName), maxNameCharacters);
    if (homework.listName.empty() || homework.words.empty())
        throw Error(tr("no line holds a word that can be played"));
    if (homework.id.empty())
        homework.id = fmt::format("{:015x}", stableHash(jsonText(content, JsonLayout::OneLine)) >> 4U);
    if (homework.list.builtIn() || homework.list.file())
        homework.list = listSourceOfHomework(homework.id);
    homework.weekLength.reset();
    homework.language = library.languages().tagOf(homework.language);
    WordList list{.language = homework.language, .entries = std::move(homework.words)};
    for (Entry& entry : list.entries) {
        entry.clue = text::shortened(text::tidy(entry.clue), maxClueCharacters);
        entry.say = text::shortened(text::tidy(entry.say), maxWordCharacters);
    }
    givePictures(list, library);
    homework.words = std::move(list.entries);
    return homework;
}

HandIn readWhatComesBack(const Fields& fields) {
    HandIn handIn{.list = readSource(fields, "list")};
    fields.require({"player", "list_name", "results"});
    fields.read("player", handIn.pupil);
    fields.read("sender", handIn.sender);
    fields.read("list_name", handIn.listName);
    if (fields.has("assignment"))
        fields.read("assignment", handIn.assignmentId.emplace());
    try {
        handIn.pupil = checkedName(handIn.pupil);
    } catch (const Error&) {
        fields.fault("player", tr("\"{key}\" is not a name"));
    }
    fields.forEach("results", [&](const Fields& item) {
        Result& result = handIn.results.emplace_back(readResult(item));
        // It is a round of a list, whatever else it claims to be.
        result.daily.reset();
        result.journey.reset();
        result.points.reset();
        result.handedIn = true;
        if (const auto reason = whyUnplayable(result.word, 1))
            item.fault("word", tr("\"{key}\" cannot be played: {reason}", {{"reason", *reason}}));
    });
    if (fields.has("attempt")) {
        handIn.attempt = readAttempt(fields.object("attempt"));
        // Only the teacher rules on an answer.
        for (std::optional<Attempt::Answer>& answer : handIn.attempt->answers)
            answer = {answer ? text::shortened(text::tidy(answer->typed), maxWordCharacters) : ""};
    } else if (handIn.results.empty()) {
        fields.fault("results", tr("\"{key}\" is missing"));
    }
    return handIn;
}

Json handInOf(const Player& pupil, const WordSource& list, const std::string& listName,
              const std::vector<Result>& results) {
    if (pupil.name.empty())
        throw Error(tr("Homework needs your name on it. Add your name first. Your results are kept."));
    Json json{
        {"player", pupil.name}, {"list", list.stored()}, {"list_name", listName}, {"results", Json::array()}};
    // An older id came from the name, so two homes could share it.
    if (pupil.id.size() == randomIdLength)
        json["sender"] = fmt::format("{:016x}", stableHash(pupil.id + text::fold(pupil.name)));
    for (const Result& result : results)
        json["results"].push_back(resultJson(result));
    return json;
}

Error notPlayed(const Player& pupil, const std::string& listName) {
    return Error(tr("{name} has not played “{list}” yet.", {{"name", pupil.name}, {"list", listName}}));
}

} // namespace

WordSource listSourceOfHomework(const std::string& assignmentId) {
    return WordSource::ownList("homework-" + assignmentId);
}

std::string homeworkKeptAs(const WordSource& list) {
    const std::string prefix = listSourceOfHomework("").stored();
    return list.stored().starts_with(prefix) ? list.stored().substr(prefix.size()) : "";
}

std::string textOfHomework(const Assignment& assignment) {
    Json json = assignmentJson(assignment);
    for (const char* key : {"group", "closed", "week_length", "list_name", "read_by"})
        json.erase(key);
    json["name"] = assignment.listName;
    std::string text = sealed("homework", assignment.isTest() ? testVersion : practiceVersion, json);
    if (text.size() > maxListBytes)
        throw Error(tr("“{list}” is too long to send home.", {{"list", assignment.listName}}));
    return text;
}

std::string textOfHandIn(const Player& pupil, const WordList& list, const std::vector<Result>& history) {
    const std::vector<Result> results = resultsOn(list.source, history);
    Json json = handInOf(pupil, list.source, list.name, results);
    if (results.empty())
        throw notPlayed(pupil, list.name);
    // Results from before there were assignments may be homework, so the school finds them by the list's
    // name.
    if (results.front().assignment)
        json["assignment"] = "";
    return sealed("hand-in", practiceVersion, json);
}

std::string textOfHandIn(const Player& pupil, const Assignment& assignment,
                         const std::vector<Result>& history, Attempts& attempts) {
    std::vector<Result> results;
    std::ranges::copy_if(history, std::back_inserter(results), [&](const Result& result) {
        return assignment.covers(result) ||
               (result.source == listSourceOfHomework(assignment.id) && !result.againstDodger);
    });
    Json json = handInOf(pupil, assignment.list, assignment.listName, results);
    if (isKnownAtSchool(assignment.id))
        json["assignment"] = assignment.id;
    if (assignment.isTest()) {
        const Attempt attempt = attempts.of(pupil, assignment);
        if (!isFinished(attempt, assignment))
            throw Error(tr("{name} has not finished the test yet.", {{"name", pupil.name}}));
        json["attempt"] = attemptJson(attempt);
    } else if (results.empty()) {
        throw notPlayed(pupil, assignment.listName);
    }
    return sealed("hand-in", assignment.isTest() ? testVersion : practiceVersion, json);
}

bool isHomeworkFile(const Path& file) {
    constexpr std::size_t start = 64;
    if (text::fold(pathText(file.extension())) == homeworkExtension)
        return true;
    try {
        // A pipe cannot be read twice.
        std::error_code ignored;
        const std::string head =
            std::filesystem::is_regular_file(file, ignored) ? readFile(file, 0, start) : "";
        return head.find("\"hangman\"") != notFound &&
               (head.find("\"homework\"") != notFound || head.find("\"hand-in\"") != notFound) &&
               head.find('{') < head.find('"');
    } catch (const FileError&) {
        return false;
    }
}

HomeworkFile readHomework(std::string_view bytes, Library& library) {
    if (bytes.size() > maxListBytes)
        throw Error(tr("it is larger than {size} MB", {{"size", maxListBytes >> 20U}}));
    const Unsealed unsealed =
        unseal(bytes, {"homework", "hand-in"}, testVersion, tr("it is not a Hangman homework file"));
    Fields::Faults faults;
    const Fields fields(unsealed.content, faults);
    HomeworkFile file = unsealed.kind == "homework"
                            ? HomeworkFile(readWhatGoesHome(unsealed.content, fields, library))
                            : readWhatComesBack(fields);
    if (!faults.empty())
        throw Error(faults.front());
    return file;
}

HomeworkFile readHomeworkFile(const Path& file, Library& library) {
    const std::string bytes = readListBytes(file);
    try {
        return readHomework(bytes, library);
    } catch (const Error& error) {
        throw unusable(file.filename(), error.reason());
    }
}

} // namespace hangman
