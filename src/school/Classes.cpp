#include "school/Classes.hpp"

#include "core/Rng.hpp"
#include "core/Text.hpp"
#include "storage/Json.hpp"
#include "storage/SaveAtOnce.hpp"
#include "words/WordList.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace hangman {
namespace {

std::string checkedClassName(std::string_view typed) {
    std::string name = text::shortened(text::tidy(typed), maxNameCharacters);
    if (name.empty())
        throw Error(tr("Type a name first."));
    return name;
}

Json classJson(const SchoolClass& schoolClass) {
    Json json{{"name", schoolClass.name}, {"pupils", Json::array()}, {"weeks", Json::array()}};
    for (const SchoolClass::Pupil& pupil : schoolClass.pupils)
        json["pupils"].push_back({{"player", pupil.playerId}, {"registered_as", pupil.registeredAs}});
    for (const Week& week : schoolClass.weeks)
        json["weeks"].push_back({{"list", week.list.stored()},
                                 {"list_name", week.listName},
                                 {"set", isoDate(week.set)},
                                 {"clues", cluesNames.of(week.clues)}});
    return json;
}

bool isPupilOf(const SchoolClass& schoolClass, const Player& player) {
    return std::ranges::count(schoolClass.pupils, player.id, &SchoolClass::Pupil::playerId) > 0;
}

} // namespace

std::optional<SchoolClass> Classes::read(const Path& file) {
    SchoolClass found{pathText(file.stem()), pathText(file.stem())};
    const Loaded loaded = m_store.load(FileKind::Class, file, [&](const Fields& fields) {
        fields.require({"name", "pupils"});
        fields.read("name", found.name);
        fields.forEach("pupils", [&](const Fields& item) {
            SchoolClass::Pupil& pupil = found.pupils.emplace_back();
            item.read("player", pupil.playerId);
            item.read("registered_as", pupil.registeredAs);
        });
        fields.forEach("weeks", [&](const Fields& item) {
            Week& week = found.weeks.emplace_back(
                Week{readSource(item, "list"), "", item.date("set").value_or(Date{})});
            item.read("list_name", week.listName);
            item.read("clues", week.clues, cluesNames);
        });
    });
    // A damaged file is repaired in place, even in the bin.
    if (loaded == Loaded::Damaged)
        m_store.save(FileKind::Class, file, classJson(found), Durability::SurvivesPowerCut);
    return loaded == Loaded::Whole || loaded == Loaded::Damaged ? std::optional(found) : std::nullopt;
}

void Classes::write(const SchoolClass& schoolClass) {
    m_store.save(FileKind::Class, fileOf(schoolClass.id), classJson(schoolClass),
                 Durability::SurvivesPowerCut);
}

std::vector<SchoolClass> Classes::all() {
    std::vector<SchoolClass> classes;
    for (const Path& file : m_store.list(folder(), ".json"))
        if (auto found = read(file))
            classes.push_back(std::move(*found));
    std::ranges::sort(classes, {}, [](const SchoolClass& one) { return text::fold(one.name); });
    return classes;
}

std::optional<SchoolClass> Classes::find(const std::string& id) {
    for (SchoolClass& one : all())
        if (one.id == id)
            return std::move(one);
    return std::nullopt;
}

std::optional<SchoolClass> Classes::named(std::string_view name) {
    for (SchoolClass& one : all())
        if (text::fold(one.name) == text::fold(name))
            return std::move(one);
    return std::nullopt;
}

std::vector<Player> Classes::pupilsOf(const SchoolClass& schoolClass) {
    std::vector<Player> players = m_roster.players();
    std::erase_if(players, [&](const Player& player) { return !isPupilOf(schoolClass, player); });
    return players;
}

Enrolment Classes::enrol(std::string_view className, const std::vector<std::string>& names) {
    const std::string name = checkedClassName(className);
    const FileLock lock = m_store.lock(folder() / "lock");
    Enrolment enrolment{named(name).value_or(SchoolClass{fmt::format("{:016x}", entropy()), name})};
    std::vector<SchoolClass::Pupil>& pupils = enrolment.schoolClass.pupils;

    std::map<std::string, std::string> classless;
    std::multiset<std::string> unmatched;
    const std::vector<SchoolClass> classes = all();
    for (const Player& player : m_roster.players()) {
        const auto holds = [&](const SchoolClass& one) { return isPupilOf(one, player); };
        if (const auto pupil = std::ranges::find(pupils, player.id, &SchoolClass::Pupil::playerId);
            pupil != pupils.end())
            unmatched.insert(text::fold(pupil->registeredAs));
        else if (std::ranges::none_of(classes, holds))
            classless[text::fold(player.name)] = player.id;
    }

    const std::size_t before = pupils.size();
    std::vector<std::string> newcomers;
    for (const std::string& pupil : names) {
        if (unmatched.extract(text::fold(pupil)))
            continue;
        if (const auto player = classless.extract(text::fold(pupil))) {
            pupils.push_back({player.mapped(), pupil});
            enrolment.notes.push_back(
                tr("{name} was already a player, and keeps their records.", {{"name", pupil}}));
        } else {
            newcomers.push_back(pupil);
        }
    }
    const std::vector<Player> made = m_roster.addAll(newcomers);
    for (std::size_t i = 0; i < made.size(); ++i) {
        pupils.push_back({made[i].id, newcomers[i]});
        if (made[i].name != newcomers[i])
            enrolment.notes.push_back(tr("There is another {name}, so this one is {other}.",
                                         {{"name", newcomers[i]}, {"other", made[i].name}}));
    }
    enrolment.added = pupils.size() - before;
    write(enrolment.schoolClass);
    return enrolment;
}

SchoolClass Classes::change(const std::string& id, const std::function<void(SchoolClass&)>& edit) {
    const FileLock lock = m_store.lock(folder() / "lock");
    std::optional<SchoolClass> found = find(id);
    if (!found)
        throw Error(tr("That class has been deleted."));
    edit(*found);
    write(*found);
    return *found;
}

SchoolClass Classes::setWeek(const std::string& id, const Week& week) {
    return change(id, [&](SchoolClass& changed) {
        std::erase_if(changed.weeks, [&](const Week& earlier) { return earlier.list == week.list; });
        changed.weeks.push_back(week);
    });
}

SchoolClass Classes::rename(const std::string& id, std::string_view name) {
    return change(id, [&](SchoolClass& changed) {
        changed.name = checkedClassName(name);
        if (const auto other = named(changed.name); other && other->id != id)
            throw Error(tr("Another class has that name."));
    });
}

SchoolClass Classes::takeOut(const std::string& id, const Player& pupil) {
    return change(id, [&](SchoolClass& changed) {
        std::erase_if(changed.pupils,
                      [&](const SchoolClass::Pupil& one) { return one.playerId == pupil.id; });
    });
}

void Classes::remove(const std::string& id) {
    if (pathExists(fileOf(id)))
        moveFile(fileOf(id), freePath(bin() / fileOf(id).filename()));
    m_store.abandon(fileOf(id));
}

void Classes::restore(const Path& binned) {
    const FileLock lock = m_store.lock(folder() / "lock");
    std::optional<SchoolClass> back = read(binned);
    if (!back)
        return;
    const std::string wanted = back->name;
    for (int number = 2; named(back->name) && named(back->name)->id != back->id; ++number)
        back->name = fmt::format("{} {}", wanted, number);
    // The name is changed first, so that a kill cannot leave two classes with one name.
    if (back->name != wanted)
        saveAtOnce(m_store, FileKind::Class, binned, classJson(*back));
    moveFile(binned, fileOf(back->id));
}

} // namespace hangman
