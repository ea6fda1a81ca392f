#pragma once

#include "play/Options.hpp"

// The commands of hangman-cli. Each prints its result, or throws Error.
namespace hangman {

enum class Output { Text, Json, Csv };

void printStats(GameData& data, const Options& options, Output output);
void printWords(GameData& data, const Options& options, Output output);
void printDictionary(GameData& data, const Options& options, Output output);
void importList(GameData& data, const Options& options);
void printReport(GameData& data, const std::string& listName, Output output);

struct Puzzle {
    std::string pattern;
    std::string missed;
    int lives = Rules{}.lives;
};
void solvePattern(GameData& data, const Options& options, const Puzzle& puzzle, Output output);
void solveAll(GameData& data, const Options& options, int lives, Output output);

} // namespace hangman
