#include "school/Bin.hpp"

#include "storage/Json.hpp"

#include <algorithm>

namespace hangman {

std::vector<Bin::Item> Bin::items() const {
    std::vector<Item> all;
    for (const Path& folder : listFolder(m_roster.bin())) {
        const Player player = m_roster.read(folder);
        all.push_back({Item::Kind::Player, player.shownName(), folder, player});
    }
    for (const Path& file : m_store.list(m_classes.bin(), ".json"))
        if (const auto found = m_classes.read(file))
            all.push_back({Item::Kind::Class, verbatim(found->name), file});
    for (const Path& file : m_store.list(m_ownLists.bin(), ".json")) {
        std::string name = pathText(file.stem());
        if (m_store.load(FileKind::List, file, [&](const Fields& fields) { fields.read("name", name); }) ==
            Loaded::Whole)
            all.push_back({Item::Kind::List, verbatim(name), file});
    }
    for (const Player& player : m_roster.players())
        for (const Path& file : listFolder(m_roster.logOf(player).backupFolder(), ".jsonl")) {
            const std::string name = pathText(file.stem());
            all.push_back({Item::Kind::Records,
                           joined({player.shownName(), verbatim(name.substr(name.find('-') + 1))}, ", "),
                           file, player});
        }
    return all;
}

void Bin::restore(const Item& item) const {
    switch (item.kind) {
    case Item::Kind::Player:
        m_roster.restore(item.path);
        break;
    case Item::Kind::List:
        m_ownLists.restore(item.path);
        break;
    case Item::Kind::Class:
        m_classes.restore(item.path);
        break;
    case Item::Kind::Records:
        m_roster.recordKeeperOf(item.owner).restore(item.path);
        break;
    }
}

// Players go last. Erasing one rewrites their classes, and a save that is retried would bring a class back.
void Bin::empty() const {
    std::vector<Item> all = items();
    std::stable_partition(all.begin(), all.end(),
                          [](const Item& item) { return item.kind != Item::Kind::Player; });
    for (const Item& item : all)
        erase(item);
}

// The player's folder goes last, so that whatever a failure leaves can still be found and erased.
void Bin::erase(const Item& item) const {
    if (item.kind == Item::Kind::Player) {
        m_backups.forget(item.owner.id);
        m_classes.forget(item.owner.id);
        for (const Path& part : listFolder(item.path))
            if (part.filename() != "player.json")
                removePath(part);
    }
    removePath(item.path);
}

void Bin::erasePlayer(const Player& player) const {
    erase({Item::Kind::Player, {}, m_roster.remove(player), player});
}

void Bin::eraseClass(const SchoolClass& schoolClass) const {
    const std::vector<SchoolClass> classes = m_classes.all();
    for (const SchoolClass::Pupil& pupil : schoolClass.pupils) {
        const auto holdsThem = [&](const SchoolClass& other) {
            return other.id != schoolClass.id && other.isFor({}, pupil.playerId);
        };
        if (const auto player = m_roster.withId(pupil.playerId);
            player && std::ranges::none_of(classes, holdsThem))
            erasePlayer(*player);
    }
    for (const Item& item : items())
        if (item.kind == Item::Kind::Player && schoolClass.pupil(item.owner.id) != nullptr)
            erase(item);
    removePath(m_classes.remove(schoolClass.id));
}

} // namespace hangman
