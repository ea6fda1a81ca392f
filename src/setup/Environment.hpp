#pragma once

#include "core/Date.hpp"
#include "storage/Documents.hpp"

namespace hangman {

// All that the game takes from the world outside, so that tests can pass in their own.
struct Environment {
    Path resources; // It holds assets/, config/ and locale/.
    Path dataFolder;
    Documents documents;
    Clock clock;
    std::vector<std::string> languages; // A new player gets the first of these languages that has words.
    Path ownFolder = dataFolder;        // It differs from the data folder if that is shared.
};

// A script gets English, whatever the system or the settings say.
enum class Audience { Person, Script };

// These two throw FileError if the resources are missing.
Path findResources();
// An empty `dataFolder` means the user's usual one.
Environment realEnvironment(const Path& dataFolder, Audience audience);

} // namespace hangman
