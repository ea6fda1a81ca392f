#pragma once

#include "game/Game.hpp"
#include "setup/GameData.hpp"

namespace hangman {

// The flags that both programs share. An empty text means that the flag was not given.
struct Options {
    std::optional<Difficulty> difficulty;
    std::string category;
    std::string language;
    std::string words;
    std::optional<Shape> readAs;
    std::string columns;
    std::string encoding;
    std::string rules;
    std::string player;
    std::optional<std::string> daily; // It holds a date, or empty text for today.
    std::string code;
    std::optional<std::uint64_t> seed;
    int seconds = 0;
    std::string dataDir;
    std::string assignment;
};

// Options that have been checked against the available words and rules.
class CheckedOptions {
public:
    // Throws Error for a wrong value, and FileError for a list that cannot be read.
    CheckedOptions(const Options& options, GameData& data);

    // Returns the player's choice, overridden by the flags.
    Choice appliedTo(Choice choice) const;
    // Whether a waiting round is what the flags ask for.
    bool accepts(const Deal& deal) const;
    bool asksForAnything() const { return m_namesWords || m_rules != nullptr; }
    // Returns the unfiltered words that the flags name, or the English words if they name none.
    const SharedList& words() const { return m_words; }
    const WordFilter& filter() const { return m_filter; }
    // It is empty unless the flags ask for a mode.
    const std::optional<ModeEntry>& modeEntry() const { return m_modeEntry; }

private:
    void findWords(const Options& options, GameData& data);
    void findCategoryOrList(const Options& options, GameData& data);

    SharedList m_words;
    WordFilter m_filter;
    bool m_namesWords = false;
    bool m_namesLanguage = false;
    const Rules* m_rules = nullptr;
    std::optional<ModeEntry> m_modeEntry;
};

// Reads the list that --words names, and tells of what was skipped or is in doubt. Throws as CheckedOptions
// does.
ListReading openListNamedIn(const Options& options, GameData& data);
// Makes a game that does what the flags ask, once it is started. Throws as CheckedOptions does.
Game newGame(GameData& data, const Options& options, Scope scope = Scope::Everything);
// What --assignment names. Throws Error unless --player may work on it.
Assignments::Found assignmentNamedIn(const Options& options, GameData& data);

} // namespace hangman
