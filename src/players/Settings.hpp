#pragma once

#include "core/Alphabet.hpp"
#include "core/Names.hpp"
#include "storage/Store.hpp"

#include <array>

namespace hangman {

enum class KeyOrder { Abc, Keyboard };

struct Settings {
    static constexpr int smallestText = 100;
    static constexpr int largestText = 200;
    static constexpr int fewestSeconds = 1;
    static constexpr int mostSeconds = 120;

    std::string theme = "chalkboard";
    std::string figure = "classic";
    bool sound = true;
    int volume = 60;    // It is a percentage.
    int textSize = 100; // It is a percentage.
    bool reducedMotion = false;
    LetterCase letters = LetterCase::Capitals;
    KeyOrder keyOrder = KeyOrder::Abc;
    int extremeSeconds = 0; // 0 means the rule set's own limit.
    bool fullScreen = false;
    int windowWidth = 0; // 0 means a size that suits the screen.
    int windowHeight = 0;
    bool readAloud = false;
    std::string uiLanguage; // Empty means the system's language.

    bool operator==(const Settings&) const = default;
};

// The volume for what must be heard.
inline int audibleVolume(const Settings& settings) {
    return settings.volume > 0 ? settings.volume : Settings{}.volume;
}

// Returns the installed settings files, of which the second overrides the first. The second is the school's
// own and is in no package, so an upgrade never replaces it.
std::array<Path, 2> installedSettings(const Path& resources);
// Adds to the school's file whatever an edited copy of config/settings.json changes. Throws FileError.
void keepSchoolSettings(const Path& edited, const Path& resources);

// The installed settings, overridden by the user's changes and then by a named player's own look. Only
// changes are saved, so a default that a school alters reaches everybody who has not chosen otherwise.
class SettingsFile {
public:
    SettingsFile(const Path& resources, Store& store);

    const Settings& get() const { return m_current; }
    void set(const Settings& settings);
    // Whether set() would change anything for another player.
    bool wouldAffectOthers(const Settings& settings) const;
    // Makes the usual look one that suits a young class. Players keep whatever they chose for themselves.
    void suitToClass();
    // Uses the look of the player in `folder`. Pass an empty path for the guest, whose look is the default.
    void followPlayer(const Path& folder);
    // Whether the figure was picked for this player, and is not just the usual one.
    bool figureWasChosen() const { return m_figureChosen; }

    const std::vector<std::string>& themes() const { return m_themes; }
    const std::vector<std::string>& figures() const { return m_figures; }

private:
    void read(const Fields& fields, Settings& settings) const;
    Loaded load(Settings& settings);
    void save(const Settings& settings);
    nlohmann::ordered_json loadLook(Settings& settings);
    void saveShared(const nlohmann::ordered_json& changed);

    Store& m_store;
    std::vector<std::string> m_themes;
    std::vector<std::string> m_figures;
    Settings m_defaults;
    Settings m_shared;
    Path m_lookFile;
    Settings m_current;
    bool m_figureChosen = false;
};

} // namespace hangman
