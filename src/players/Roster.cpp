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
    Json json{{"name", player.name}, {"picture", player.chosenPicture}};
    if (player.isPupil())
        json.update(Json{{"first_class", player.firstClass}, {"registered_as", player.registeredAs}});
    if (!player.senders.empty())
        json["senders"] = player.senders;
    return json;
}

const std::string& portraitFor(std::string_view seed) {
    return portraits()[(stableHash(seed) >> 8U) % portraits().size()];
}

} // namespace

std::string randomId() {
    return fmt::format("{:016x}", entropy());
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

void sortByName(std::vector<Player>& players) {
    std::ranges::stable_sort(players, {}, [](const Player& player) { return text::sortKey(player.name); });
}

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
    return name.empty() ? "🙂" : portraitFor(id);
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
            throw Error(tr("A name can only have letters, digits, spaces, dots, hyphens and apostrophes."));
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
        fields.read("first_class", player.firstClass);
        fields.read("registered_as", player.registeredAs);
        fields.read("senders", player.senders);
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
        write(player, folder);
    return player;
}

void Roster::write(const Player& player, const Path& folder) {
    m_store.save(FileKind::Player, folder / "player.json", playerJson(player), Durability::SurvivesPowerCut);
}

bool Roster::holdsPlayer(const Path& folder) const {
    return m_store.holds(folder / "player.json") || pathExists(folder / "stats.json") ||
           pathExists(folder / "rounds.jsonl");
}

std::vector<Player> Roster::players() {
    std::vector<Player> players;
    for (const Path& folder : m_store.list(m_store.root() / "players"))
        if (holdsPlayer(folder))
            players.push_back(read(folder));
    sortByName(players);
    return players;
}

std::optional<Player> Roster::withId(const std::string& id) {
    const Path folder = folderOf({id});
    return safeFileName(id) == id && holdsPlayer(folder) ? std::optional(read(folder)) : std::nullopt;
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
    return create(player);
}

Player Roster::create(Player player) {
    player.id = randomId();
    // A child has the same picture at home as at school.
    if (!player.name.empty())
        player.chosenPicture =
            portraitFor(fmt::format("{:08x}", stableHash(text::fold(player.name)) & 0xFFFFFFFFU));
    write(player, folderOf(player));
    return player;
}

std::vector<Player> Roster::addAll(std::vector<Player> wanted) {
    const FileLock lock = FileLock::wait(m_store.root() / "lock");
    std::vector<Player> known = players();
    for (Player& player : wanted) {
        player.name = freeName(checkedName(player.name), known);
        player = known.emplace_back(create(player));
    }
    return wanted;
}

Player Roster::current() {
    std::string id;
    m_store.load(FileKind::CurrentPlayer, m_store.root() / "current-player.json",
                 [&](const Fields& fields) { fields.read("id", id); });
    const std::optional<Player> found = withId(id);
    return found ? *found : named("");
}

void Roster::makeCurrent(const Player& player) {
    m_store.save(FileKind::CurrentPlayer, m_store.root() / "current-player.json", {{"id", player.id}},
                 Durability::SurvivesKill);
}

Player Roster::change(const Player& player, const std::function<void(Player&)>& edit) {
    const FileLock lock = FileLock::wait(m_store.root() / "lock");
    std::optional<Player> found = withId(player.id);
    if (!found)
        throw Error(tr("{name} has been deleted.", {{"name", player.shownName()}}));
    edit(*found);
    write(*found, folderOf(*found));
    return *found;
}

Player Roster::rename(const Player& player, std::string_view name) {
    return change(player, [&](Player& renamed) {
        renamed.name = checkedName(name);
        if (const auto other = findByName(players(), renamed.name); other && other->id != player.id)
            throw Error(tr("There is already a player called {name}.", {{"name", other->name}}));
    });
}

Path Roster::remove(const Player& player) {
    // The folder moves in one step, since half of one would read as the guest's.
    Path binned = freePath(bin() / pathFrom(player.id));
    if (pathExists(folderOf(player)))
        moveFile(folderOf(player), binned);
    m_store.abandon(folderOf(player));
    return binned;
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
        player.id = randomId();
    moveFile(binned, folderOf(player));
    return player;
}

} // namespace hangman
