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
    Console& console;
    Output output;
    std::string pin;

    // If a PIN is set, it must have been given, or else be typed now.
    void requirePin() const;
    // A pupil's results are for the teacher.
    void requirePinFor(const Player& player) const;

    void printStats() const;
    void printAlbum() const;
    void printLanguages() const;
    void printWords() const;
    void explainWords() const;
    void printDictionary() const;

    void solvePattern(const TypedPosition& typed) const;
    void solveAll(int lives) const;
};

} // namespace hangman
