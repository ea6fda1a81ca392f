#include "school/Assignments.hpp"

#include "storage/Json.hpp"

namespace hangman {

std::optional<Assignments::Found> Assignments::find(const std::string& id) {
    for (const SchoolClass& one : m_classes.all())
        if (const Assignment* assignment = one.assignment(id))
            return Found{*assignment, one};
    Found found;
    const Loaded loaded = m_store.load(
        FileKind::Homework, fileOf(id),
        [&](const Fields& fields) { found.assignment = readAssignment(fields); },
        tr("Open the homework file again."));
    return loaded == Loaded::Whole && !found.assignment.words.empty() ? std::optional(found) : std::nullopt;
}

Assignments::Found Assignments::get(const std::string& id) {
    if (auto found = find(id))
        return std::move(*found);
    throw Error(tr("There is no assignment “{id}”.", {{"id", id}}));
}

Assignments::Found Assignments::getFor(const std::string& id, const Player& player) {
    Found found = get(id);
    if (found.schoolClass && !found.schoolClass->isFor(found.assignment, player.id))
        throw Error(tr("“{list}” was not set for {name}.",
                       {{"list", found.assignment.listName}, {"name", player.shownName()}}));
    return found;
}

Assignments::Found Assignments::receive(const Assignment& homework) {
    // A file that was sent before a typo was corrected must not bring the typo back.
    if (auto known = find(homework.id);
        known && (known->schoolClass || known->assignment.corrections.size() > homework.corrections.size()))
        return std::move(*known);
    m_store.save(FileKind::Homework, fileOf(homework.id), assignmentJson(homework),
                 Durability::SurvivesPowerCut);
    return {homework};
}

} // namespace hangman
