#pragma once

#include "game/PlayerAdmin.hpp"
#include "modes/Series.hpp"
#include "school/Enrolment.hpp"
#include "setup/Options.hpp"

namespace hangman::test {

class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const Path& path() const { return m_path; }
    Path operator/(const Path& name) const { return m_path / name; }
    std::string write(const std::string& name, std::string_view content) const;

private:
    Path m_path;
};

Date day(std::string_view iso);

// In this test language, every letter is accented and every text is 40% longer than in English.
constexpr const char* testLanguage = "qps";

// Returns the languages of the menus, less the test language.
std::vector<std::string> menuLanguages();

// A data folder and a clock, with a game that can be closed and started again.
struct World {
    World();

    Environment environment();
    // Closes any running game first, so that this acts like a new run of the program.
    Game& start(Options options = {});
    // Writes these lines as a list, and returns options that pass it as --words.
    Options withWords(std::string_view lines, Options options = {}) const;
    void guess(std::string_view letters);
    void win();
    void lose();
    PlayerAdmin players() { return {*game, data->roster, data->settings}; }
    Path playerFolder();
    std::string notices();

    TempFolder folder;
    Path resources = HANGMAN_RESOURCES;
    Moment now;
    std::vector<std::string> systemLanguages;
    ModeBook modes = builtInModes();
    std::optional<GameData> data;
    std::optional<Game> game;
};

Series seriesOf(const Deal& deal);
std::string lettersNotIn(const Round& round);
// Imports these lines as an own list.
SharedList importList(GameData& data, const std::string& name, std::string_view lines);
// Sets a whole list for the class of this name.
Assignment assign(GameData& data, const std::string& className, const WordList& list, Assignment::Kind kind,
                  const std::string& group = "");
// Answers a test's next words.
void answer(GameData& data, const Player& pupil, const Assignment& test,
            const std::vector<std::string>& typed);
// Returns a mark such as "2 of 3", or "-" if it is not finished.
std::string markOf(GameData& data, const std::string& pupil, const Assignment& assignment);
// Returns the text of every file under a folder, each after its path.
std::string everythingIn(const Path& folder);

// Writes a week in which most of the first class played its list, some better than others.
void writeWeekOfClass(GameData& data, Date today);
// Writes a realistic history of rounds from the library, on the days up to `today`.
void writeHistory(GameData& data, const Path& playerFolder, std::size_t rounds, Date today);

} // namespace hangman::test
