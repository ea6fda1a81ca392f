#include "school/Enrolment.hpp"

#include "core/Text.hpp"

#include <algorithm>

namespace hangman {
namespace {

// Takes out the player of this name, or else one who was registered under it.
std::optional<Player> takeNamed(std::vector<Player>& players, const std::string& name) {
    auto found =
        std::ranges::find(players, text::fold(name), [](const Player& one) { return text::fold(one.name); });
    if (found == players.end())
        found = std::ranges::find(players, text::fold(name),
                                  [](const Player& one) { return text::fold(one.registeredAs); });
    if (found == players.end())
        return std::nullopt;
    Player taken = std::move(*found);
    players.erase(found);
    return taken;
}

// For each name, the pupil of the class who has it already.
std::vector<std::optional<Player>> pupilsNamed(const std::vector<std::string>& names,
                                               const SchoolClass& schoolClass, std::vector<Player> players) {
    // A kill can leave pupils who were made for the class, and are not in it yet.
    std::erase_if(players, [&](const Player& player) {
        const SchoolClass::Pupil* pupil = schoolClass.pupil(player.id);
        return pupil != nullptr ? pupil->left : !player.isPupil() || player.firstClass != schoolClass.id;
    });
    std::vector<std::optional<Player>> found;
    found.reserve(names.size());
    for (const std::string& name : names)
        found.push_back(takeNamed(players, name));
    return found;
}

} // namespace

std::vector<Namesake> namesakesIn(Classes& classes, std::string_view className,
                                  const std::vector<std::string>& names) {
    const SchoolClass schoolClass = classes.named(className).value_or(SchoolClass{});
    std::vector<Player> taken = classes.roster.players();
    const std::vector<std::optional<Player>> known = pupilsNamed(names, schoolClass, taken);
    std::vector<Player> others = taken;
    std::erase_if(others, [&](const Player& player) {
        const SchoolClass::Pupil* pupil = schoolClass.pupil(player.id);
        return (pupil != nullptr && !pupil->left) ||
               std::ranges::any_of(known, [&](const auto& one) { return one && one->id == player.id; });
    });
    std::vector<Namesake> namesakes;
    for (std::size_t line = 0; line < names.size(); ++line) {
        if (known[line])
            continue;
        if (auto candidate = takeNamed(others, names[line]); candidate || findByName(taken, names[line]))
            namesakes.push_back({line, names[line], std::move(candidate)});
        taken.push_back({"", names[line]});
    }
    return namesakes;
}

Enrolment enrol(Classes& classes, std::string_view className, const std::vector<std::string>& names,
                const NameAnswers& answers, std::string_view group) {
    if (!group.empty())
        checkedClassName(group);
    Enrolment enrolment;
    // The class is made first and its pupils are listed last, so that this can be repeated after a kill.
    enrolment.schoolClass = classes.change(classes.make(className).id, [&](SchoolClass& schoolClass) {
        const std::string groupName = group.empty() ? "" : schoolClass.addGroup(group);
        const auto place = [&](const Player& player) {
            if (schoolClass.pupil(player.id) == nullptr)
                schoolClass.pupils.push_back({player.id, "", true});
            SchoolClass::Pupil& pupil =
                *std::ranges::find(schoolClass.pupils, player.id, &SchoolClass::Pupil::playerId);
            enrolment.added += pupil.left ? 1 : 0;
            pupil = {player.id, group.empty() ? pupil.group : groupName};
        };
        const std::vector<std::optional<Player>> known =
            pupilsNamed(names, schoolClass, classes.roster.players());
        std::vector<Player> newcomers;
        for (std::size_t line = 0; line < names.size(); ++line) {
            const Player answer = answers.contains(line) ? answers.at(line) : Player{"", names[line]};
            if (known[line]) {
                place(*known[line]);
            } else if (answer.id.empty()) {
                newcomers.push_back(
                    {.name = answer.name, .firstClass = schoolClass.id, .registeredAs = names[line]});
            } else {
                place(classes.roster.change(answer, [&](Player& player) {
                    player.firstClass = player.isPupil() ? player.firstClass : schoolClass.id;
                    player.registeredAs = names[line];
                }));
                enrolment.notes.push_back(
                    tr("{name} was already a player, and keeps their records.", {{"name", answer.name}}));
            }
        }
        const std::vector<Player> made = classes.roster.addAll(newcomers);
        for (std::size_t i = 0; i < made.size(); ++i) {
            place(made[i]);
            if (made[i].name != newcomers[i].name)
                enrolment.notes.push_back(tr("There is another {name}, so this one is {other}.",
                                             {{"name", newcomers[i].name}, {"other", made[i].name}}));
        }
    });
    return enrolment;
}

} // namespace hangman
