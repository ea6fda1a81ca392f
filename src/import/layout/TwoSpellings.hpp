#pragma once

#include "import/ListReading.hpp"
#include "words/Dictionary.hpp"

namespace hangman {

// A cell such as "colour/color" is one word, and a pupil who hears it cannot know which is wanted. This keeps
// the spelling of the list's country, or else the first.
void keepOneOfTwoSpellings(ListReading& reading, Dictionary& dictionary);

} // namespace hangman
