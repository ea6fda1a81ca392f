#include "school/HandInCollector.hpp"

#include "core/Task.hpp"
#include "core/Text.hpp"
#include "storage/Json.hpp"

#include <algorithm>

namespace hangman {
namespace {

// A hand-in that names no sender is known again by its first result.
std::string senderOf(const HandIn& handIn) {
    return !handIn.sender.empty()
               ? "home " + handIn.sender
               : "file " + (handIn.attempt ? handIn.attempt->id : handIn.results.front().id);
}

enum class Likeness { Same, Close, SharesAWord, None };

// "Sam", "Sam B." and "Sam Brown" are close, but "Pupil 1" and "Pupil 12" are not.
Likeness likenessOf(const std::string& typed, const Player& pupil) {
    const auto partsOf = [](const std::string& name) {
        std::vector<std::string> parts;
        for (const std::string_view part : text::split(name, ' '))
            if (std::string letters = text::bareLetters(part); !letters.empty())
                parts.push_back(std::move(letters));
        return parts;
    };
    if (text::fold(typed) == text::fold(pupil.name))
        return Likeness::Same;
    const auto numberIn = [](std::string name) {
        std::erase_if(name, [](char byte) { return byte < '0' || byte > '9'; });
        return name;
    };
    if (!numberIn(typed).empty() && !numberIn(pupil.name).empty() && numberIn(typed) != numberIn(pupil.name))
        return Likeness::None;
    const std::vector<std::string> given = partsOf(typed);
    const auto agree = [](const std::string& one, const std::string& other) {
        return one.starts_with(other) || other.starts_with(one);
    };
    for (const std::string& name : {pupil.name, pupil.registeredAs}) {
        const std::vector<std::string> known = partsOf(name);
        const auto [left, right] = std::ranges::mismatch(given, known, agree);
        if (!given.empty() && !known.empty() && given[0] == known[0] &&
            (left == given.end() || right == known.end()))
            return Likeness::Close;
    }
    const std::vector<std::string> known = partsOf(pupil.name);
    return std::ranges::find_first_of(given, known) != given.end() ? Likeness::SharesAWord : Likeness::None;
}

// A release without assignments sends no id, so its results go by their list's name, words and dates.
const Assignment* assignmentOf(const Result& result, const HandIn& handIn, const SchoolClass& schoolClass) {
    if (handIn.assignmentId)
        return schoolClass.assignment(*handIn.assignmentId);
    const Assignment* found = nullptr;
    for (const Assignment& one : schoolClass.assignments)
        if ((one.list == handIn.list || text::fold(one.listName) == text::fold(handIn.listName)) &&
            (!one.isTest() || one.weekLength) && one.placeOf(result.word) &&
            (found == nullptr || one.date <= result.ended.date))
            found = &one;
    return found;
}

bool wasSet(const HandIn& handIn, const SchoolClass& schoolClass) {
    if (handIn.assignmentId)
        return schoolClass.assignment(*handIn.assignmentId) != nullptr;
    return std::ranges::any_of(handIn.results, [&](const Result& result) {
        return assignmentOf(result, handIn, schoolClass) != nullptr;
    });
}

} // namespace

std::vector<Path> filesUnder(const Path& folder) {
    namespace fs = std::filesystem;
    std::vector<Path> files;
    std::error_code error;
    std::error_code ignored;
    for (fs::recursive_directory_iterator it(folder, fs::directory_options::skip_permission_denied, error),
         end;
         !error && it != end; it.increment(error)) {
        Task::stopIfAsked();
        // A zip from a Mac has a folder of look-alikes that are no hand-ins.
        if (const std::string name = pathText(it->path().filename());
            name.starts_with('.') || name == "__MACOSX")
            it.disable_recursion_pending();
        else if (it->is_regular_file(ignored))
            files.push_back(it->path());
    }
    std::ranges::sort(files);
    return files;
}

void HandInCollector::findList(HandIn& handIn, const Path& file) const {
    if (handIn.attempt)
        throw unusable(file.filename(), tr("it is for a test on “{list}”, and no class here has that test",
                                           {{"list", text::shortened(handIn.listName, maxNameCharacters)}}));
    SharedList list = m_classes.ownLists.find(handIn.list);
    if (!list)
        list = m_classes.ownLists.named(handIn.listName);
    if (!list)
        list = m_classes.library.suppliedListNamed(handIn.listName,
                                                   languageOrEnglish(handIn.results.front().language));
    if (!list)
        throw unusable(file.filename(), tr("it is for “{list}”, and there is no such list here",
                                           {{"list", text::shortened(handIn.listName, maxNameCharacters)}}));
    handIn.list = list->source;
    handIn.listName = list->name;
}

HandInCollector::Outcome HandInCollector::inspect(const Path& file,
                                                  const std::vector<SchoolClass>& classes) const {
    HomeworkFile read = readHomeworkFile(file, m_classes.library);
    if (!std::holds_alternative<HandIn>(read))
        throw unusable(file.filename(), tr("it is the homework itself, and not a pupil’s results"));
    Outcome outcome{Outcome::Kind::UnknownName, file, {}, std::get<HandIn>(std::move(read))};
    const HandIn& handIn = outcome.handIn;
    outcome.text = tr("Who is {name}?", {{"name", handIn.pupil}});

    std::set<std::string> ids;
    for (const SchoolClass& one : classes) {
        if (!wasSet(handIn, one))
            continue;
        outcome.classIds.push_back(one.id);
        for (const SchoolClass::Pupil& pupil : one.pupils)
            ids.insert(pupil.playerId);
    }
    if (outcome.classIds.empty()) {
        findList(outcome.handIn, file);
        outcome.choices = m_classes.roster.players();
    }
    for (const std::string& id : ids)
        if (auto player = m_classes.roster.withId(id))
            outcome.choices.push_back(std::move(*player));
    std::vector<Player>& choices = outcome.choices;
    std::erase_if(choices, [](const Player& player) { return player.name.empty(); });
    const auto likeness = [&](const Player& player) { return likenessOf(handIn.pupil, player); };
    sortByName(choices);
    std::ranges::stable_sort(choices, {}, likeness);

    const auto alike = std::ranges::count_if(
        choices, [&](const Player& player) { return likeness(player) <= Likeness::Close; });
    const auto hasIt = [&](const Player& player) {
        // A release without assignments kept no senders, so the likely pupils' logs are searched too.
        return std::ranges::count(player.senders, senderOf(handIn)) > 0 ||
               (!handIn.assignmentId && likeness(player) != Likeness::None &&
                m_classes.roster.logOf(player).holds(handIn.results.front().id, UINTMAX_MAX));
    };
    if (const auto known = std::ranges::find_if(choices, hasIt); known != choices.end()) {
        outcome.kind = Outcome::Kind::HadAlready;
        outcome.pupil = *known;
    } else if (alike > 0) {
        // A second home that uses a pupil's name may be another child's.
        const bool otherHome = !handIn.sender.empty() &&
                               std::ranges::any_of(choices.front().senders, [](const std::string& sender) {
                                   return sender.starts_with("home ");
                               });
        const bool sure = alike == 1 && likeness(choices.front()) == Likeness::Same && !otherHome;
        outcome.kind = sure ? Outcome::Kind::Added : Outcome::Kind::UnsureName;
    }
    return outcome;
}

HandInCollector::Outcome HandInCollector::inspect(const Path& file) const {
    m_classes.ownLists.refresh();
    return inspect(file, m_classes.all());
}

std::vector<HandInCollector::Outcome> HandInCollector::collect(const Path& path) const {
    m_classes.ownLists.refresh();
    const std::vector<SchoolClass> classes = m_classes.all();
    std::error_code ignored;
    const std::vector<Path> files =
        std::filesystem::is_directory(path, ignored) ? filesUnder(path) : std::vector{path};
    std::vector<Outcome> outcomes;
    Task task(2 * files.size());
    for (const Path& file : files) {
        try {
            outcomes.push_back(inspect(file, classes));
        } catch (const Error& error) {
            outcomes.push_back({Outcome::Kind::Refused, file, error.reason()});
        }
        task.finishStep();
    }
    // If two homes use one name, neither is sure, whichever file comes first.
    for (Outcome& outcome : outcomes)
        if (outcome.kind == Outcome::Kind::Added && std::ranges::any_of(outcomes, [&](const Outcome& other) {
                return text::fold(other.handIn.pupil) == text::fold(outcome.handIn.pupil) &&
                       other.handIn.sender != outcome.handIn.sender && !other.handIn.sender.empty() &&
                       !outcome.handIn.sender.empty() && other.classIds == outcome.classIds;
            }))
            outcome.kind = Outcome::Kind::UnsureName;
    for (Outcome& outcome : outcomes) {
        try {
            if (outcome.kind == Outcome::Kind::Added || outcome.kind == Outcome::Kind::HadAlready)
                outcome = fileUnder(outcome.pupil ? *outcome.pupil : outcome.choices.front(), outcome);
        } catch (const Error& error) {
            outcome = {Outcome::Kind::Refused, outcome.file, error.reason()};
        }
        task.finishStep();
    }
    return outcomes;
}

void HandInCollector::takeBack(const Outcome& outcome) const {
    const HandIn& handIn = outcome.handIn;
    const Player& wrong = outcome.pupil.value();
    std::set<std::string> ids;
    for (const Result& result : handIn.results)
        ids.insert(result.id);
    if (!ids.empty())
        m_classes.roster.recordKeeperOf(wrong).remove(ids);
    for (const std::string& id : outcome.classIds)
        if (const auto one = m_classes.find(id); one && handIn.attempt && wasSet(handIn, *one))
            m_classes.attempts.takeBack(wrong, *one->assignment(*handIn.assignmentId), *handIn.attempt);
    m_classes.roster.change(wrong, [&](Player& player) { std::erase(player.senders, senderOf(handIn)); });
}

HandInCollector::Outcome HandInCollector::fileUnder(const Player& pupil, Outcome outcome) const {
    const HandIn& handIn = outcome.handIn;
    std::optional<SchoolClass> schoolClass;
    for (const std::string& id : outcome.classIds)
        if (auto one = m_classes.find(id); one && one->pupil(pupil.id) != nullptr && wasSet(handIn, *one))
            schoolClass = std::move(one);
    if (!outcome.classIds.empty() && !schoolClass)
        throw Error(
            tr("“{list}” was not set for {name}.", {{"list", handIn.listName}, {"name", pupil.shownName()}}));
    const Assignment* test =
        handIn.attempt ? schoolClass.value().assignment(handIn.assignmentId.value()) : nullptr;
    if (test != nullptr && (!test->isTest() || test->words.size() != handIn.attempt->answers.size()))
        throw unusable(outcome.file.filename(), tr("it has been damaged or changed"));

    // The old pupil loses it first, and the sender is noted before the results. Wherever a kill falls,
    // collecting the file again neither loses nor doubles it.
    if (outcome.pupil && outcome.pupil->id != pupil.id)
        takeBack(outcome);
    outcome.pupil = m_classes.roster.change(pupil, [&](Player& player) {
        if (std::ranges::count(player.senders, senderOf(handIn)) == 0)
            player.senders.push_back(senderOf(handIn));
    });

    std::vector<Result> results = handIn.results;
    for (Result& result : results) {
        const Assignment* assignment = schoolClass ? assignmentOf(result, handIn, *schoolClass) : nullptr;
        result.assignment = assignment != nullptr ? assignment->id : "";
        result.source = assignment != nullptr ? assignment->list : handIn.list;
        result.listName = assignment != nullptr ? assignment->listName : handIn.listName;
    }
    const std::size_t added = results.empty() ? 0 : m_classes.roster.recordKeeperOf(pupil).addNew(results);
    const bool marked = test != nullptr && m_classes.attempts.takeIn(pupil, *test, *handIn.attempt);
    const bool secondTry =
        test != nullptr && !marked && m_classes.attempts.of(pupil, *test).id != handIn.attempt->id;

    const Arguments whose{{"name", pupil.shownName()}, {"list", handIn.listName}};
    outcome.kind = added > 0 || marked ? Outcome::Kind::Added : Outcome::Kind::HadAlready;
    outcome.text =
        marked      ? tr("{name}: test result for “{list}”.", whose)
        : secondTry ? tr("{name} has already taken the test on “{list}”, so this try does not count.", whose)
        : added > 0 ? trn("{name}: {count} result for “{list}”.", "{name}: {count} results for “{list}”.",
                          added, whose)
                    : tr("{name}: nothing new for “{list}”.", whose);
    return outcome;
}

} // namespace hangman
