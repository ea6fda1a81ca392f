#pragma once

#include "setup/Options.hpp"
#include "terminal/Console.hpp"
#include "terminal/TypedPosition.hpp"

namespace hangman {

enum class Output { Text, Json, Csv };

// The commands of hangman-cli. Each prints its result, or throws Error.
struct Commands {
    GameData& data;
    const Options& options;
    const Console& console;
    Output output;

    void printStats() const;
    void printAlbum() const;
    void printLanguages() const;
    void printWords() const;
    void printDictionary() const;

    void solvePattern(const TypedPosition& typed) const;
    void solveAll(int lives) const;
};

} // namespace hangman
