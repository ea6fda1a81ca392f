#pragma once

#include "import/Sheet.hpp"
#include "words/Languages.hpp"

namespace hangman {

// Reads a text that is KVTML, JSON, a program or records of labelled lines. Returns nothing for any other
// text. Throws an Error whose text completes the caller's sentence.
std::optional<Sheet> sheetOfStructuredText(std::string_view content, TextKind kind,
                                           const Languages& languages);

} // namespace hangman
