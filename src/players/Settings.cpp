#include "players/Settings.hpp"

#include "storage/Json.hpp"

#include <algorithm>
#include <utility>

namespace hangman {
namespace {

constexpr Names<LetterCase, 2> letterCaseNames{{"capitals", "small"}};
constexpr Names<KeyOrder, 2> keyOrderNames{{"abc", "keyboard"}};

constexpr std::array lookKeys{"theme", "figure", "letters", "text_size", "read_aloud"};

// Lists the names of a folder's JSON files, with `usual` first.
std::vector<std::string> namesIn(const Path& folder, const std::string& usual) {
    std::vector<std::string> names{usual};
    for (const Path& file : listFolder(folder, ".json"))
        if (pathText(file.stem()) != usual)
            names.push_back(pathText(file.stem()));
    return names;
}

Json settingsJson(const Settings& settings) {
    return {{"theme", settings.theme},
            {"figure", settings.figure},
            {"sound", settings.sound},
            {"volume", settings.volume},
            {"text_size", settings.textSize},
            {"reduced_motion", settings.reducedMotion},
            {"letters", letterCaseNames.of(settings.letters)},
            {"key_order", keyOrderNames.of(settings.keyOrder)},
            {"extreme_seconds", settings.extremeSeconds},
            {"full_screen", settings.fullScreen},
            {"window_width", settings.windowWidth},
            {"window_height", settings.windowHeight},
            {"read_aloud", settings.readAloud},
            {"ui_language", settings.uiLanguage}};
}

Json changedKeys(const Settings& before, const Settings& after) {
    const Json earlier = settingsJson(before);
    const Json later = settingsJson(after);
    Json changes = Json::object();
    for (const auto& setting : later.items())
        if (setting.value() != earlier[setting.key()])
            changes[setting.key()] = setting.value();
    return changes;
}

} // namespace

std::array<Path, 2> installedSettings(const Path& resources) {
    return {resources / "config" / "settings.json", resources / "config" / "school.json"};
}

void keepSchoolSettings(const Path& edited, const Path& resources) {
    const auto objectIn = [](const Path& file) {
        readStrictly(file, [](const Fields&) {});
        return readJsonFile(file);
    };
    const Path school = installedSettings(resources).back();
    const Json before = pathExists(school) ? objectIn(school) : Json::object();
    const Json usual = settingsJson({});
    const Json wanted = objectIn(edited);
    Json kept = before;
    for (const auto& [key, value] : wanted.items())
        if (!value.is_null() && !kept.contains(key) && value != usual.value(key, Json()))
            kept[key] = value;
    if (kept != before)
        writeFile(school, jsonText(kept, JsonLayout::Indented), Durability::SurvivesPowerCut);
}

SettingsFile::SettingsFile(const Path& resources, Store& store)
    : m_store(store), m_themes(namesIn(resources / "config" / "themes", Settings{}.theme)),
      m_figures(namesIn(resources / "assets" / "figures", Settings{}.figure)) {
    const auto files = installedSettings(resources);
    for (const Path& file : files) {
        try {
            if (file == files.front() || pathExists(file))
                readStrictly(file, [&](const Fields& fields) {
                    read(fields, m_defaults);
                    // People type the school's file, so an unknown key there is most likely a typo.
                    if (Fields::Faults none; file == files.back())
                        fields.allowOnly(Fields(settingsJson({}), none).keys());
                });
        } catch (const FileError& error) {
            store.notices.add(joined({error.reason(), tr("The usual value is used instead.")}));
        }
    }
    m_shared = m_defaults;
    load(m_shared);
    m_current = m_shared;
}

void SettingsFile::followPlayer(const Path& folder) {
    m_lookFile = folder.empty() ? Path() : folder / "look.json";
    m_current = m_shared;
    m_figureChosen = !m_lookFile.empty() && loadLook(m_current).contains("figure");
}

// Returns the keys that the player has set.
Json SettingsFile::loadLook(Settings& settings) {
    Json look = Json::object();
    const Loaded loaded = m_store.load(
        FileKind::Look, m_lookFile,
        [&](const Fields& fields) {
            Settings own = settings;
            read(fields, own);
            const Json values = settingsJson(own);
            for (const char* key : lookKeys)
                if (fields.has(key))
                    look[key] = values[key];
        },
        tr("Settings that could not be read go back to their defaults."));
    if (loaded == Loaded::Damaged)
        m_store.save(FileKind::Look, m_lookFile, look, Durability::SurvivesKill);
    Fields::Faults ignored;
    read(Fields(look, ignored), settings);
    return look;
}

Loaded SettingsFile::load(Settings& settings) {
    const Loaded loaded = m_store.load(
        FileKind::Settings, m_store.root() / "settings.json",
        [&](const Fields& fields) { read(fields, settings); },
        tr("Settings that could not be read go back to their defaults."));
    if (loaded == Loaded::Damaged)
        save(settings);
    return loaded;
}

void SettingsFile::read(const Fields& fields, Settings& settings) const {
    constexpr int largestWindow = 16384;
    fields.readOneOf("theme", settings.theme, m_themes);
    fields.readOneOf("figure", settings.figure, m_figures);
    fields.read("sound", settings.sound);
    fields.read("volume", settings.volume, 0, 100);
    fields.read("text_size", settings.textSize, Settings::smallestText, Settings::largestText);
    fields.read("reduced_motion", settings.reducedMotion);
    fields.read("letters", settings.letters, letterCaseNames);
    fields.read("key_order", settings.keyOrder, keyOrderNames);
    fields.read("extreme_seconds", settings.extremeSeconds, Settings::fewestSeconds, Settings::mostSeconds);
    fields.read("full_screen", settings.fullScreen);
    fields.read("read_aloud", settings.readAloud);
    fields.read("ui_language", settings.uiLanguage);
    fields.read("window_width", settings.windowWidth, 0, largestWindow);
    fields.read("window_height", settings.windowHeight, 0, largestWindow);
}

// Only the changed keys are written, since another copy of the game may have changed others.
void SettingsFile::set(const Settings& settings) {
    if (settings == m_current)
        return;
    const Json changes = changedKeys(m_current, settings);
    m_current = settings;
    m_figureChosen = m_figureChosen || changes.contains("figure");
    Json shared = Json::object();
    Json own = Json::object();
    for (const auto& setting : changes.items()) {
        const bool ownLook = !m_lookFile.empty() && std::ranges::count(lookKeys, setting.key()) > 0;
        (ownLook ? own : shared)[setting.key()] = setting.value();
    }

    const FileLock lock = m_store.lock(m_store.root() / "lock");
    if (!shared.empty())
        saveShared(shared);
    if (own.empty())
        return;
    Settings stored = m_shared;
    Json look = loadLook(stored);
    look.update(own);
    m_store.save(FileKind::Look, m_lookFile, look, Durability::SurvivesKill);
}

bool SettingsFile::wouldAffectOthers(const Settings& settings) const {
    const Json changes = changedKeys(m_current, settings);
    const auto isOwnChange = [&](const char* key) { return !m_lookFile.empty() && changes.contains(key); };
    return std::ranges::count_if(lookKeys, isOwnChange) < std::ssize(changes);
}

void SettingsFile::suitToClass() {
    Settings suited = m_shared;
    suited.letters = LetterCase::Small;
    if (suited.figure == Settings{}.figure && std::ranges::count(m_figures, "flower") > 0)
        suited.figure = "flower";
    {
        const FileLock lock = m_store.lock(m_store.root() / "lock");
        saveShared(changedKeys(m_shared, suited));
    }
    followPlayer(m_lookFile.parent_path());
}

void SettingsFile::saveShared(const Json& changed) {
    Fields::Faults ignored;
    read(Fields(changed, ignored), m_shared);
    Settings stored = m_defaults;
    if (load(stored) == Loaded::Missing)
        stored = m_shared;
    read(Fields(changed, ignored), stored);
    save(stored);
}

void SettingsFile::save(const Settings& settings) {
    m_store.save(FileKind::Settings, m_store.root() / "settings.json", changedKeys(m_defaults, settings),
                 Durability::SurvivesKill);
}

} // namespace hangman
