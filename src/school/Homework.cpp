#include "school/Homework.hpp"

#include "core/Text.hpp"
#include "import/ListReader.hpp"
#include "players/RecordsJson.hpp"
#include "school/Report.hpp"
#include "storage/Encoding.hpp"
#include "words/EntryJson.hpp"
#include "words/Pictures.hpp"

#include <fmt/format.h>

namespace hangman {
namespace {

constexpr int homeworkVersion = 1;

std::string checkOf(Json document) {
    document.erase("check");
    return fmt::format("{:016x}", stableHash(jsonText(document, JsonLayout::OneLine)));
}

std::string sealed(const char* kind, const Json& content) {
    Json document{{"hangman", kind}, {"version", homeworkVersion}};
    document.update(content);
    document["check"] = checkOf(document);
    return jsonText(document, JsonLayout::OneLine);
}

Homework readWhatGoesHome(const Fields& fields, Library& library) {
    Homework homework;
    WordList& list = homework.list;
    fields.require({"name", "words"});
    fields.read("name", list.name);
    fields.read("language", list.language);
    fields.read("accents", list.accents, accentsNames);
    fields.read("clues", homework.clues, cluesNames);
    list.name = text::shortened(text::tidy(list.name), maxNameCharacters);
    list.entries = readEntries(fields, "words");
    if (list.name.empty() || list.entries.empty())
        throw Error(tr("no line holds a word that can be played"));
    const Language* language = library.languages().find(list.language);
    list.language = language != nullptr ? language->code : "";
    for (Entry& entry : list.entries)
        entry.clue = text::shortened(text::tidy(entry.clue), maxClueCharacters);
    givePictures(list, library);
    list.alphabet = library.languages().alphabetFor(list.entries, list.language);
    return homework;
}

HandIn readWhatComesBack(const Fields& fields) {
    HandIn handIn{.list = readSource(fields, "list")};
    fields.require({"player", "list_name", "results"});
    fields.read("player", handIn.pupil);
    fields.read("list_name", handIn.listName);
    try {
        handIn.pupil = checkedName(handIn.pupil);
    } catch (const Error&) {
        fields.fault("player", tr("\"{key}\" is not a name"));
    }
    fields.forEach("results", [&](const Fields& item) {
        Result& result = handIn.results.emplace_back(readResult(item));
        // A hand-in holds only rounds of a list, so any other claims in it are dropped.
        result.daily.reset();
        result.journey.reset();
        result.points.reset();
        result.handedIn = true;
        if (const auto reason = whyUnplayable(result.word, 1))
            item.fault("word", tr("\"{key}\" cannot be played: {reason}", {{"reason", *reason}}));
    });
    if (handIn.results.empty())
        fields.fault("results", tr("\"{key}\" is missing"));
    return handIn;
}

} // namespace

std::string textOfHomework(const WordList& list, Clues clues, Library& library) {
    return sealed("homework", {{"name", list.name},
                               {"language", list.language},
                               {"accents", accentsNames.of(list.accents)},
                               {"clues", cluesNames.of(clues)},
                               {"words", entriesJson(withOwnPicturesOnly(list, library))}});
}

std::optional<Phrase> whyNoHandIn(const Player& pupil, const WordList& list,
                                  const std::vector<Result>& history) {
    if (pupil.name.empty())
        return tr("Homework needs a name on it. Take a name first: your results are kept.");
    if (rowsOf(pupil, history, list.source).empty())
        return tr("{name} has not played “{list}” yet.", {{"name", pupil.name}, {"list", list.name}});
    return std::nullopt;
}

std::string textOfHandIn(const Player& pupil, const WordList& list, const std::vector<Result>& history) {
    if (const auto reason = whyNoHandIn(pupil, list, history))
        throw Error(*reason);
    Json results = Json::array();
    for (const Result& result : history)
        if (result.source == list.source && !result.againstDodger)
            results.push_back(resultJson(result));
    return sealed("hand-in", {{"player", pupil.name},
                              {"list", list.source.stored()},
                              {"list_name", list.name},
                              {"results", std::move(results)}});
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
    const Json document = salvageJson(decodeText(bytes, encodingOf(bytes)));
    Fields::Faults faults;
    const Fields fields(document, faults);
    std::string kind;
    std::string check;
    std::int64_t version = 0;
    fields.read("hangman", kind);
    fields.read("check", check);
    fields.read("version", version);
    if (kind != "homework" && kind != "hand-in")
        throw Error(tr("it is not a Hangman homework file"));
    if (version > homeworkVersion)
        throw Error(tr("it is from a newer version of Hangman"));
    if (check != checkOf(document))
        throw Error(tr("it has been damaged or changed"));
    HomeworkFile file =
        kind == "homework" ? HomeworkFile(readWhatGoesHome(fields, library)) : readWhatComesBack(fields);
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
