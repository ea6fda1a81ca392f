#pragma once

#include "support/World.hpp"

#include <string>
#include <string_view>
#include <vector>

// These supply what the user writes on a tour of the screens, and tell it apart from the game's own text.
namespace hangman::test {

enum class Content { Typical, Longest };

struct Writing {
    std::string word;
    std::string clue;
    std::string name;
    std::string listName;
};
Writing writingOf(Content content);

// Whether a text that was cut short holds the start of something that a user wrote on the longest tour.
bool holdsLongContent(std::string_view text);

// Returns the runs of plain a to z in a stop's text, except single letters and the words in play there.
std::vector<std::string> englishIn(std::string_view text, const std::string& stop, World& world);

} // namespace hangman::test
