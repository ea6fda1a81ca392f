#include "players/Roster.hpp"

#include "core/Emoji.hpp"
#include "core/Rng.hpp"
#include "core/Text.hpp"
#include "platform/FileLock.hpp"
#include "storage/Json.hpp"
#include "storage/SaveAtOnce.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hangman {
namespace {

Json playerJson(const Player& player) {
    return {{"name", player.name}, {"picture", player.chosenPicture}};
}

std::string freeName(const std::string& wanted, const std::vector<Player>& known) {
    std::string name = wanted;
    for (int number = 2; findByName(known, name); ++number) {
        const std::string suffix = fmt::format(" {}", number);
        name = text::tidy(text::encode(text::decode(wanted.empty() ? "Guest" : wanted)
                                           .substr(0, Player::maxNameLength - suffix.size())) +
                          suffix);
    }
    return name;
}

} // namespace

std::optional<Player> findByName(const std::vector<Player>& players, std::string_view name) {
    const auto found = std::ranges::find(players, text::fold(name),
                                         [](const Player& player) { return text::fold(player.name); });
    return found == players.end() ? std::nullopt : std::optional(*found);
}

const std::vector<std::string>& portraits() {
    static const std::vector<std::string> all{
        "🦊", "🐼", "🐯", "🐸", "🐵",    "🐰", "🐻", "🐨",    "🦁", "🐶",    "🐱", "🐭", "🐷", "🐮", "🐹", "🦉",
        "🐧",    "🐙", "🐢", "🐳", "🦋", "🐝", "🐞", "🦖", "🦄", "🤖", "👽", "🚀", "⚽", "🌈", "🌻", "🍓"};
    return all;
}

std::string Player::picture() const {
    if (!chosenPicture.empty())
        return chosenPicture;
    return name.empty() ? "🙂" : portraits()[(stableHash(id) >> 8U) % portraits().size()];
}

std::string checkedName(std::string_view typed) {
    std::string name = text::tidy(typed);
    const std::u32string characters = text::decode(name);
    if (characters.size() > Player::maxNameLength)
        throw Error(trn("A name can have at most {count} character.",
                        "A name can have at most {count} characters.", Player::maxNameLength));
    const auto isLetter = [](char32_t character) {
        return text::isLetter(character) || text::isMark(character);
    };
    for (const char32_t character : characters)
        if (!isLetter(character) && !text::isDigit(character) &&
            std::u32string_view(U" .-'’ʼʻ").find(character) == std::u32string_view::npos)
            throw Error(tr("A name is made of letters, digits and full stops, with no symbols."));
    if (characters.empty() || !text::isLetter(characters.front()))
        throw Error(tr("A name starts with a letter."));
    return name;
}

Path Roster::folderOf(const Player& player) const {
    return m_store.root() / "players" / pathFrom(player.id);
}

Player Roster::read(const Path& folder) {
    Player player{pathText(folder.filename()), ""};
    const Loaded loaded = m_store.load(FileKind::Player, folder / "player.json", [&](const Fields& fields) {
        fields.require({"name"});
        fields.read("name", player.name);
        fields.read("picture", player.chosenPicture);
        if (!text::isOneEmoji(player.chosenPicture))
            player.chosenPicture.clear();
    });
    if (loaded == Loaded::Whole)
        return player;
    // stats.json keeps a copy of the name, in case player.json loses it.
    if (player.name.empty() && pathExists(folder / "stats.json")) {
        try {
            Fields::Faults ignored;
            Fields(salvageJson(readFile(folder / "stats.json")), ignored).read("player", player.name);
        } catch (const FileError& error) {
            m_store.notices.add(error.reason());
        }
    }
    // A damaged file is repaired in place, even in the bin.
    if (loaded == Loaded::Damaged)
        m_store.save(FileKind::Player, folder / "player.json", playerJson(player),
                     Durability::SurvivesPowerCut);
    return player;
}

void Roster::write(const Player& player) {
    m_store.save(FileKind::Player, folderOf(player) / "player.json", playerJson(player),
                 Durability::SurvivesPowerCut);
}

std::vector<Player> Roster::players() {
    std::vector<Player> players;
    for (const Path& folder : m_store.list(m_store.root() / "players"))
        if (m_store.holds(folder / "player.json") || pathExists(folder / "stats.json") ||
            pathExists(folder / "rounds.jsonl"))
            players.push_back(read(folder));
    std::ranges::stable_sort(players, {}, [](const Player& player) { return text::fold(player.name); });
    return players;
}

std::optional<Player> Roster::find(std::string_view name) {
    return findByName(players(), name);
}

Player Roster::named(std::string_view name) {
    Player player{"", name.empty() ? "" : checkedName(name)};
    const FileLock lock = FileLock::wait(m_store.root() / "lock");
    const std::vector<Player> known = players();
    if (const auto found = findByName(known, player.name))
        return *found;
    player.id = freeId(player.name, known);
    write(player);
    return player;
}

// Ids in the bin are avoided too, since a class may still refer to them.
std::string Roster::freeId(const std::string& name, const std::vector<Player>& known) const {
    for (std::uint64_t hash = stableHash(text::fold(name));; ++hash)
        if (std::string id = fmt::format("{:08x}", hash & 0xFFFFFFFFU);
            std::ranges::find(known, id, &Player::id) == known.end() && !pathExists(bin() / id))
            return id;
}

std::vector<Player> Roster::addAll(const std::vector<std::string>& names) {
    const FileLock lock = FileLock::wait(m_store.root() / "lock");
    std::vector<Player> known = players();
    std::vector<Player> added;
    for (const std::string& wanted : names) {
        const std::string name = freeName(checkedName(wanted), known);
        known.push_back({freeId(name, known), name});
        write(added.emplace_back(known.back()));
    }
    return added;
}

Player Roster::current() {
    std::string id;
    m_store.load(FileKind::CurrentPlayer, m_store.root() / "current-player.json",
                 [&](const Fields& fields) { fields.read("id", id); });
    const std::vector<Player> known = players();
    const auto found = std::ranges::find(known, id, &Player::id);
    return found != known.end() ? *found : named("");
}

void Roster::makeCurrent(const Player& player) {
    m_store.save(FileKind::CurrentPlayer, m_store.root() / "current-player.json", {{"id", player.id}},
                 Durability::SurvivesKill);
}

Player Roster::rename(const Player& player, std::string_view name) {
    Player renamed{player.id, checkedName(name), player.chosenPicture};
    const FileLock lock = FileLock::wait(m_store.root() / "lock");
    if (const auto other = findByName(players(), renamed.name); other && other->id != player.id)
        throw Error(tr("There is already a player called {name}.", {{"name", other->name}}));
    write(renamed);
    return renamed;
}

Player Roster::setPicture(const Player& player, const std::string& picture) {
    const FileLock lock = FileLock::wait(m_store.root() / "lock");
    // Another copy of the game may have renamed or deleted them.
    const std::vector<Player> known = players();
    const auto found = std::ranges::find(known, player.id, &Player::id);
    if (found == known.end())
        return player;
    Player changed{player.id, found->name, picture};
    write(changed);
    return changed;
}

void Roster::remove(const Player& player) {
    // The folder is moved whole, since a half-deleted one would be read as the guest's.
    if (pathExists(folderOf(player)))
        moveFile(folderOf(player), freePath(bin() / pathFrom(player.id)));
    m_store.abandon(folderOf(player));
}

Player Roster::restore(const Path& binned) {
    const FileLock lock = FileLock::wait(m_store.root() / "lock");
    const std::vector<Player> known = players();
    Player player = read(binned);
    // The name is changed first, so that a kill cannot leave two players with one name.
    if (const std::string name = freeName(player.name, known); name != player.name) {
        player.name = name;
        saveAtOnce(m_store, FileKind::Player, binned / "player.json", playerJson(player));
    }
    if (pathExists(folderOf(player)))
        player.id = freeId(player.name, known);
    moveFile(binned, folderOf(player));
    return player;
}

} // namespace hangman
