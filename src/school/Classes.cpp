#include "school/Classes.hpp"

#include "core/Text.hpp"
#include "school/Upgrade.hpp"
#include "storage/Json.hpp"
#include "storage/SaveAtOnce.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace hangman {

std::optional<SchoolClass> Classes::read(const Path& file) {
    SchoolClass found{pathText(file.stem()), pathText(file.stem())};
    std::optional<RegisteredNames> old;
    const Loaded loaded = m_store.load(FileKind::Class, file, [&](const Fields& fields) {
        readClass(fields, found);
        old = namesInOldClass(fields);
    });
    if (loaded != Loaded::Whole && loaded != Loaded::Damaged)
        return std::nullopt;
    if (old)
        finishUpgrade(found, *old, *this, m_store);
    // The old file stays until all that was taken from it is on disk.
    if (loaded == Loaded::Damaged || (old && m_store.allSaved()))
        write(found, file);
    return found;
}

std::vector<Path> Classes::filesWithBin() const {
    std::vector<Path> files = m_store.list(folder(), ".json");
    std::ranges::copy(m_store.list(bin(), ".json"), std::back_inserter(files));
    return files;
}

void Classes::upgradeAll() {
    for (const Path& file : filesWithBin())
        read(file);
}

void Classes::write(const SchoolClass& schoolClass, const Path& file) {
    m_store.save(FileKind::Class, file, classJson(schoolClass), Durability::SurvivesPowerCut);
}

std::vector<SchoolClass> Classes::all() {
    std::vector<SchoolClass> classes;
    for (const Path& file : m_store.list(folder(), ".json"))
        if (auto found = read(file))
            classes.push_back(std::move(*found));
    std::ranges::sort(classes, {}, [](const SchoolClass& one) { return text::sortKey(one.name); });
    return classes;
}

std::optional<SchoolClass> Classes::find(const std::string& id) {
    return id.empty() ? std::nullopt : read(fileOf(id));
}

std::optional<SchoolClass> Classes::named(std::string_view name) {
    for (SchoolClass& one : all())
        if (text::fold(one.name) == text::fold(name))
            return std::move(one);
    return std::nullopt;
}

std::vector<Player> Classes::pupilsOf(const SchoolClass& schoolClass) {
    std::vector<Player> players;
    for (const SchoolClass::Pupil& pupil : schoolClass.pupils)
        if (auto player = pupil.left ? std::nullopt : roster.withId(pupil.playerId))
            players.push_back(std::move(*player));
    sortByName(players);
    return players;
}

std::string Classes::stampOf(const SchoolClass& schoolClass) const {
    std::string stamp;
    const auto add = [&](const Path& path) {
        std::error_code ignored;
        stamp += fmt::format("{} {} ",
                             static_cast<std::int64_t>(
                                 std::filesystem::last_write_time(path, ignored).time_since_epoch().count()),
                             std::filesystem::file_size(path, ignored));
    };
    add(fileOf(schoolClass.id));
    for (const SchoolClass::Pupil& pupil : schoolClass.pupils)
        for (const char* part : {"player.json", "rounds.jsonl", "tests"})
            add(roster.folderOf({pupil.playerId}) / part);
    return stamp;
}

SchoolClass Classes::make(std::string_view name) {
    SchoolClass made{randomId(), checkedClassName(name)};
    const FileLock lock = m_store.lock(folder() / "lock");
    if (auto known = named(made.name))
        return std::move(*known);
    write(made, fileOf(made.id));
    return made;
}

SchoolClass Classes::change(const std::string& id, const std::function<void(SchoolClass&)>& edit) {
    const FileLock lock = m_store.lock(folder() / "lock");
    std::optional<SchoolClass> found = find(id);
    if (!found)
        throw Error(tr("That class has been deleted."));
    edit(*found);
    write(*found, fileOf(id));
    return *found;
}

void Classes::changeAssignment(const std::string& id, const std::string& assignmentId,
                               const std::function<void(Assignment&)>& edit) {
    change(id, [&](SchoolClass& changed) {
        for (Assignment& assignment : changed.assignments)
            if (assignment.id == assignmentId)
                edit(assignment);
    });
}

std::vector<Assignment> Classes::set(const std::string& id, const std::vector<Assignment>& plans) {
    std::vector<Assignment> made;
    change(id, [&](SchoolClass& changed) {
        for (const Assignment& plan : plans)
            std::ranges::move(changed.set(plan), std::back_inserter(made));
    });
    return made;
}

void Classes::correct(const std::string& id, const Assignment& assignment, std::size_t place,
                      std::string_view typed) {
    const std::string wrong = assignment.words.at(place).word;
    change(id, [&](SchoolClass& changed) {
        for (Assignment& one : changed.assignments) {
            const auto found = std::ranges::find(one.words, wrong, &Entry::word);
            const auto same = static_cast<std::size_t>(found - one.words.begin());
            if (one.id == assignment.id)
                one.correct(place, typed);
            else if (one.list == assignment.list && found != one.words.end() &&
                     one.placeOf(tidyWord(typed)).value_or(same) == same)
                one.correct(same, typed);
        }
    });
    ownLists.refresh();
    const SharedList list = ownLists.find(assignment.list);
    if (!list || std::ranges::count(list->entries, tidyWord(typed), &Entry::word) > 0)
        return;
    WordList corrected = *list;
    const auto typo = std::ranges::find(corrected.entries, wrong, &Entry::word);
    if (typo == corrected.entries.end())
        return;
    correctWord(corrected.entries, static_cast<std::size_t>(typo - corrected.entries.begin()),
                tidyWord(typed));
    corrected.alphabet = library.languages().alphabetFor(corrected.entries, corrected.language);
    ownLists.saveEdit(std::move(corrected), fingerprintOf(*list));
}

std::string Classes::checkName(const std::string& id, std::string_view name) {
    std::string tidied = checkedClassName(name);
    if (const auto other = named(tidied); other && other->id != id)
        throw Error(tr("Another class has that name."));
    return tidied;
}

SchoolClass Classes::rename(const std::string& id, std::string_view name) {
    return change(id, [&](SchoolClass& changed) { changed.name = checkName(id, name); });
}

void Classes::moveOn(const std::string& id, std::string_view name) {
    change(id, [&](SchoolClass& changed) {
        changed.name = checkName(id, name);
        changed.assignments.clear();
        std::erase_if(changed.pupils, [](const SchoolClass::Pupil& pupil) { return pupil.left; });
    });
}

void Classes::takeOut(const std::string& id, const Player& pupil) {
    change(id, [&](SchoolClass& changed) {
        for (SchoolClass::Pupil& one : changed.pupils)
            one.left = one.left || one.playerId == pupil.id;
    });
}

void Classes::forget(const std::string& playerId) {
    const FileLock lock = m_store.lock(folder() / "lock");
    for (const Path& file : filesWithBin())
        if (auto found = read(file);
            found && std::erase_if(found->pupils, [&](const SchoolClass::Pupil& one) {
                         return one.playerId == playerId;
                     }) > 0)
            write(*found, file);
}

Path Classes::remove(const std::string& id) {
    Path binned = freePath(bin() / fileOf(id).filename());
    if (pathExists(fileOf(id)))
        moveFile(fileOf(id), binned);
    m_store.abandon(fileOf(id));
    return binned;
}

void Classes::restore(const Path& binned) {
    const FileLock lock = m_store.lock(folder() / "lock");
    std::optional<SchoolClass> back = read(binned);
    if (!back)
        return;
    const std::string wanted = back->name;
    for (int number = 2; named(back->name) && named(back->name)->id != back->id; ++number)
        back->name = fmt::format("{} {}", wanted, number);
    // The name is changed first, so that no kill leaves two classes with one name.
    if (back->name != wanted)
        saveAtOnce(m_store, FileKind::Class, binned, classJson(*back));
    moveFile(binned, fileOf(back->id));
}

} // namespace hangman
