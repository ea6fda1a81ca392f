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
    int volume = 60;    // per cent
    int textSize = 100; // per cent
    bool reducedMotion = false;
    LetterCase letters = LetterCase::Capitals;
    KeyOrder keyOrder = KeyOrder::Abc;
    int extremeSeconds = 0; // 0: as the rule set says
    bool fullScreen = false;
    int windowWidth = 0; // 0: to suit the screen
    int windowHeight = 0;
    bool readAloud = false;
    std::string uiLanguage; // empty: the system's

    bool operator==(const Settings&) const = default;
};

// The installation's files of settings, each laid over the one before. No package holds the last, which is
// the school's own, so no upgrade replaces it.
std::array<Path, 2> installedSettings(const Path& resources);
// Adds to the school's file whatever an edited copy of config/settings.json changes. Throws FileError.
void keepSchoolSettings(const Path& edited, const Path& resources);

// The installed settings under the user's own changes. Only the changes are saved, so a default that a
// school alters reaches everybody who has not chosen otherwise. A named player's own look lies over both.
class SettingsFile {
public:
    SettingsFile(const Path& resources, Store& store);

    const Settings& get() const { return m_current; }
    void set(const Settings& settings);
    // Empty for the guest, whose look is the one that everybody starts from.
    void followPlayer(const Path& folder);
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
};

} // namespace hangman
