#pragma once

#include <nlohmann/json_fwd.hpp>

namespace hangman {

// Each kind of stored file has its own version, so a format change stops older copies of the game from
// reading that kind only. A new key needs no new version, because readers ignore unknown keys.
enum class FileKind {
    Settings,
    CurrentPlayer,
    Player,
    Choice,
    Deck,
    Summary,
    Result,
    Round,
    List,
    Draft,
    Look,
    MindReading,
    Outfit,
    Class,
    Teacher,
    Attempt,
    Homework,
    Computer
};

int versionOf(FileKind kind);
// Upgrades a document from an earlier version. The document may be damaged, so every value is checked.
void migrate(FileKind kind, int from, nlohmann::ordered_json& document);

} // namespace hangman
