#include "school/Upgrade.hpp"

#include "storage/Json.hpp"

#include <algorithm>

namespace hangman {
namespace {

// A week's words are those that its list has now, and any others that were played on it.
void fillInWeek(Assignment& week, const std::vector<Result>& results, Classes& classes) {
    const SharedList list =
        week.list.supplied() ? classes.library.suppliedList(week.list) : classes.ownLists.find(week.list);
    // A play-through never had more words than an assignment can.
    if (list && list->entries.size() <= Assignment::maxWords)
        week.words = list->entries;
    if (list) {
        week.language = list->language;
        week.practiceAccents = list->accents;
    }
    week.weekLength = week.words.size();
    for (const Result& result : results) {
        if (!week.covers(result))
            continue;
        week.language = list ? week.language : result.language;
        if (!week.placeOf(result.word))
            week.words.push_back({result.word});
    }
    if (week.words.empty() && list)
        week.words.assign(list->entries.begin(), list->entries.begin() + Assignment::maxWords);
    if (week.weekLength == 0U)
        week.weekLength = std::min(week.words.size(), Assignment::maxWords);
    week.marking = {.accents = week.practiceAccents == Accents::Count, .capitals = false};
}

// A pupil can choose the spelling test's rules unasked. So a week that is still open goes only by how the
// teacher set it, or the whole class would lose its practice and be given a test.
bool wasTest(const Assignment& week, const std::vector<Result>& results) {
    const auto isTestOfWeek = [&](const Result& result) {
        return result.spellingTest && week.covers(result);
    };
    return week.clues == Clues::Dictated || (week.closed && std::ranges::any_of(results, isTestOfWeek));
}

} // namespace

std::optional<RegisteredNames> namesInOldClass(const Fields& fields) {
    if (!fields.has("from_weeks"))
        return std::nullopt;
    RegisteredNames names;
    fields.forEach("pupils", [&](const Fields& item) {
        std::string id;
        item.read("player", id);
        item.read("registered_as", names[id]);
    });
    return names;
}

void finishUpgrade(SchoolClass& schoolClass, const RegisteredNames& names, Classes& classes, Store& store) {
    Roster& roster = classes.roster;
    std::vector<Path> folders;
    std::vector<Result> results;
    for (const auto& [id, registeredAs] : names) {
        const Path folder =
            roster.withId(id) ? roster.folderOf({id}) : roster.bin() / pathFrom(safeFileName(id));
        if (!pathExists(folder))
            continue;
        folders.push_back(folder);
        std::ranges::move(Log(store, folder).history(), std::back_inserter(results));
        if (Player player = roster.read(folder); !player.isPupil()) {
            player.firstClass = schoolClass.id;
            player.registeredAs = registeredAs;
            roster.write(player, folder);
        }
    }
    for (Assignment& week : schoolClass.assignments) {
        fillInWeek(week, results, classes);
        week.closed = &week != &schoolClass.assignments.back();
        if (!wasTest(week, results))
            continue;
        week.kind = Assignment::Kind::Test;
        // Reading an attempt works it out from the log and saves it, so that no reset can lose the mark.
        for (const Path& folder : folders)
            classes.attempts.in(folder, week);
    }
}

} // namespace hangman
