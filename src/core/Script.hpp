#pragma once

#include "core/Phrase.hpp"

#include <optional>
#include <string_view>

namespace hangman {

// The scripts that can be drawn one letter at a time, from left to right, in the game's fonts.
enum class Script { Latin, Cyrillic, Greek };

std::optional<Script> scriptOf(char32_t letter);
// Names the script of a letter that scriptOf() does not know.
Phrase otherScriptName(char32_t letter);

// Names the first script in the text that cannot be drawn. Returns nothing if all of it can be.
std::optional<Phrase> undrawableScriptIn(std::u32string_view characters);

} // namespace hangman
