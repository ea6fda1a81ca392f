#include "school/SchoolClass.hpp"

#include "core/Text.hpp"
#include "players/Roster.hpp"
#include "storage/Json.hpp"

#include <algorithm>

namespace hangman {
namespace {

// "Red" and "red group" name the same group.
const std::string* findGroup(const std::vector<std::string>& groups, std::string_view wanted) {
    const auto bare = [](std::string_view name) {
        const std::string folded = text::fold(name);
        return folded.substr(0, folded.ends_with(" group") ? folded.rfind(' ') : notFound);
    };
    const auto found = std::ranges::find(groups, bare(wanted), bare);
    return found == groups.end() ? nullptr : &*found;
}

} // namespace

const SchoolClass::Pupil* SchoolClass::pupil(const std::string& playerId) const {
    const auto found = std::ranges::find(pupils, playerId, &Pupil::playerId);
    return found == pupils.end() ? nullptr : &*found;
}

const Assignment* SchoolClass::assignment(const std::string& assignmentId) const {
    const auto found = std::ranges::find(assignments, assignmentId, &Assignment::id);
    return found == assignments.end() ? nullptr : &*found;
}

bool SchoolClass::isFor(const Assignment& assignment, const std::string& playerId) const {
    const Pupil* member = pupil(playerId);
    return member != nullptr && !member->left &&
           (assignment.group.empty() || assignment.group == member->group);
}

bool SchoolClass::isExpectedOf(const Assignment& assignment, const std::string& playerId) const {
    const auto replaces = [&](const Assignment& later) {
        return assignment.group.empty() && !later.group.empty() && later.date == assignment.date &&
               later.kind == assignment.kind && isFor(later, playerId);
    };
    return isFor(assignment, playerId) &&
           std::none_of(std::ranges::find(assignments, assignment.id, &Assignment::id), assignments.end(),
                        replaces);
}

const Assignment* SchoolClass::currentFor(const std::string& playerId) const {
    const auto found = std::find_if(assignments.rbegin(), assignments.rend(),
                                    [&](const Assignment& one) { return isFor(one, playerId); });
    return found == assignments.rend() ? nullptr : &*found;
}

std::vector<const Assignment*> SchoolClass::current() const {
    std::set<const Assignment*> found;
    for (const Pupil& member : pupils)
        found.insert(currentFor(member.playerId));
    found.erase(nullptr);
    return {found.begin(), found.end()};
}

std::string SchoolClass::groupNamed(std::string_view wanted) const {
    if (const std::string* group = findGroup(groups, wanted))
        return *group;
    throw Error(
        joined({tr("{class} has no group “{group}”.", {{"class", name}, {"group", wanted}}),
                groups.empty() ? Phrase() : tr("Choose from: {choices}.", {{"choices", listed(groups)}})}));
}

std::string SchoolClass::addGroup(std::string_view wanted) {
    const std::string* known = findGroup(groups, wanted);
    return known != nullptr ? *known : groups.emplace_back(checkedClassName(wanted));
}

bool SchoolClass::hasGroupForEach(const std::vector<Entry>& words) const {
    return !words.empty() && std::ranges::all_of(words, [this](const Entry& entry) {
        return findGroup(groups, entry.category) != nullptr;
    });
}

std::vector<Assignment> SchoolClass::set(const Assignment& plan) {
    std::vector<Assignment> made;
    if (hasGroupForEach(plan.words)) {
        for (const std::string& group : groups) {
            Assignment own = plan;
            own.id = randomId();
            own.group = group;
            std::erase_if(own.words, [&](const Entry& entry) { return groupNamed(entry.category) != group; });
            if (!own.words.empty() && (plan.group.empty() || groupNamed(plan.group) == group))
                made.push_back(std::move(own));
        }
    }
    if (made.empty())
        made.emplace_back(plan).group = plan.group.empty() ? "" : groupNamed(plan.group);
    for (const Assignment& one : made)
        if (one.words.empty() || one.words.size() > Assignment::maxWords)
            throw Error(tr("Choose 1 to {most} words to set at a time.", {{"most", Assignment::maxWords}}));
    assignments.insert(assignments.end(), made.begin(), made.end());
    return made;
}

std::vector<Entry> SchoolClass::nextWordsOf(const Assignment& plan, std::size_t count) const {
    std::map<std::string, int> timesSet;
    for (const Assignment& earlier : assignments)
        if (earlier.list == plan.list && earlier.kind == plan.kind && earlier.group == plan.group)
            for (const Entry& entry : earlier.words)
                ++timesSet[entry.word];
    const auto timesOf = [&](const Entry& entry) {
        return timesSet.contains(entry.word) ? timesSet.at(entry.word) : 0;
    };
    const int fewest = timesOf(std::ranges::min(plan.words, {}, timesOf));
    std::vector<Entry> next;
    for (const Entry& entry : plan.words)
        if (next.size() < count && timesOf(entry) == fewest)
            next.push_back(entry);
    return next;
}

std::vector<Entry> SchoolClass::usualWordsOf(const Assignment& plan) const {
    constexpr std::size_t longestWeek = 30;
    constexpr std::size_t usualWeek = 10;
    return plan.words.size() <= longestWeek || hasGroupForEach(plan.words) ? plan.words
                                                                           : nextWordsOf(plan, usualWeek);
}

std::vector<Sitting> sittingsOf(const SchoolClass& schoolClass) {
    const auto mondayOf = [](Date date) { return date - (std::chrono::weekday(date) - std::chrono::Monday); };
    std::vector<Sitting> sittings;
    for (const Assignment& one : schoolClass.assignments) {
        const auto goesWith = [&](const Assignment* other) {
            return mondayOf(other->date) == mondayOf(one.date) && other->kind == one.kind &&
                   !one.group.empty() && !other->group.empty() && other->group != one.group;
        };
        const auto found = std::ranges::find_if(
            sittings, [&](const Sitting& sitting) { return std::ranges::all_of(sitting, goesWith); });
        (found == sittings.end() ? sittings.emplace_back() : *found).push_back(&one);
    }
    return sittings;
}

std::string checkedClassName(std::string_view typed) {
    std::string name = text::tidy(typed);
    if (name.empty())
        throw Error(tr("Type a name first."));
    if (text::decode(name).size() > maxNameCharacters)
        throw Error(trn("A name can have at most {count} character.",
                        "A name can have at most {count} characters.", maxNameCharacters));
    return name;
}

Json classJson(const SchoolClass& schoolClass) {
    Json json{{"name", schoolClass.name},
              {"groups", schoolClass.groups},
              {"pupils", Json::array()},
              {"assignments", Json::array()}};
    for (const SchoolClass::Pupil& pupil : schoolClass.pupils)
        json["pupils"].push_back({{"player", pupil.playerId}, {"group", pupil.group}, {"left", pupil.left}});
    for (const Assignment& assignment : schoolClass.assignments)
        json["assignments"].push_back(assignmentJson(assignment));
    return json;
}

void readClass(const Fields& fields, SchoolClass& schoolClass) {
    fields.require({"name", "pupils"});
    fields.read("name", schoolClass.name);
    fields.read("groups", schoolClass.groups);
    fields.forEach("pupils", [&](const Fields& item) {
        SchoolClass::Pupil& pupil = schoolClass.pupils.emplace_back();
        item.read("player", pupil.playerId);
        item.read("group", pupil.group);
        item.read("left", pupil.left);
    });
    fields.forEach("assignments",
                   [&](const Fields& item) { schoolClass.assignments.push_back(readAssignment(item)); });
}

} // namespace hangman
